import { battleOf } from '../../../engine/battle/battle.js';
import { canReach } from '../../../engine/battle/fronts.js';
import { fightersIn } from '../../../engine/board/groups.js';
import { locationsIn, territoryOf } from '../../../engine/board/map.js';
import { comradesOf, groupAt } from '../../../engine/board/presence.js';
import type { FactionId, LocationId } from '../../../engine/ids.js';
import type { HouseRule } from '../../../engine/packs/house-rules.js';
import type { Table } from '../../../engine/state.js';
import { houseWords } from './words.js';

const rule = {
  id: 'battles-in-storm',
  name: 'Battles in the storm',
  blurb: 'Forces under the storm fight.',
  replaces: ['battle.storm'],
} satisfies HouseRule;

const words = houseWords(rule, { fought: 'The battle {where} is fought in the storm.' });

const standsAt = (table: Table, side: FactionId, location: LocationId): boolean =>
  comradesOf(table, side, territoryOf(location)).some((seat) => fightersIn(groupAt(table, seat, location)) > 0);

export const battlesInStorm: HouseRule = {
  ...rule,
  modifiers: {
    meet: (meet, known, { seat, opponent, territory }) =>
      meet ||
      locationsIn(territory).some((location) => [seat, opponent].every((side) => standsAt(known, side, location))),
  },
  reactions: {
    battleDue(state) {
      const { aggressor, defender: opponent, territory } = battleOf(state);
      if (!canReach(state, aggressor, { territory, opponent })) words.log(state, 'fought', { territory });
    },
  },
};
