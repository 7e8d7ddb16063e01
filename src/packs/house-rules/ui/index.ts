import { svg } from 'lit';
import { markerBeside } from '../../../components/board/markers.js';
import { marker } from '../../../components/board/pieces.js';
import type { Pieces } from '../../../components/pieces/pieces.js';
import type { Scene } from '../../../components/scene.js';
import { defineMessages } from '../../../components/words/words.js';
import { isStronghold, locationsIn } from '../../../engine/board/map.js';
import type { TerritoryId } from '../../../engine/ids.js';
import { goalsOn } from '../../../engine/victory.js';

const say = defineMessages({ 'house.goal': 'It counts as a stronghold for victory' });

const TOWER = svg`<path fill="#7a2a1c" stroke="#fbeccb" stroke-width="5" d="M-28 32V-32h14v14h7v-14h14v14h7v-14h14v64z" />`;

const addedGoals = ({ view }: Scene): TerritoryId[] => goalsOn(view).filter((territory) => !isStronghold(territory));

export const ui: Pieces = {
  onBoard: (scene) =>
    addedGoals(scene).map((territory) => marker(markerBeside(locationsIn(territory)[0]!, [-70, -50], TOWER))),
  places: (scene) => addedGoals(scene).map((place) => ({ place, contents: [say(scene.words, 'house.goal')] })),
};
