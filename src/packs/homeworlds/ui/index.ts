import type { Pieces } from '../../../components/pieces/pieces.js';
import { isWorld, worldsIn } from '../../../engine/board/worlds.js';
import { world } from './close-look.js';
import { forms } from './forms.js';
import { openOffer } from './junction.js';
import { worldStyles } from './styles.js';
import { stateOfWorld, worlds } from './worlds.js';

export const ui: Pieces = {
  styles: [worldStyles],
  forms,
  stage: openOffer,
  besideBoard: worlds,
  places: (scene) => worldsIn(scene.view.options).map(({ id }) => ({ place: id, contents: stateOfWorld(scene, id) })),
  closeLook: (scene, subject) =>
    'territory' in subject && isWorld(subject.territory) ? world(scene, subject.territory) : undefined,
};
