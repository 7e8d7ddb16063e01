import { sizeOf } from '../../../engine/board/groups.js';
import { tanksOf } from '../../../engine/board/presence.js';
import { worldAt } from '../../../engine/board/worlds.js';
import type { Rules } from '../../../engine/powers/power.js';
import { reviveForces } from '../../../engine/revival/tanks.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { defineWorld, isHigh, occupierOf, populationOf } from '../../homeworlds/rules/faces.js';

const ID = 'ix';
const SUBOIDS_A_CYBORG = 2;

const words = defineWords(ID, {
  extra: ['homeworld.ix.high', 'Ix was high, so {forces} of {seat} came back free with the Cyborgs.'],
});

const world = defineWorld({
  id: ID,
  high: 'Each Cyborg that the Ixians pay to revive brings 2 Suboids with it, free.',
  low: 'The Hidden Mobile Stronghold cannot move.',
  occupied: 'The occupier, and not the Ixians, sees the cards for auction and puts one back.',
  modifiers: {
    hasAdvantage: (has, known, { advantage }) => has && (advantage !== 'karama.ixians.hms-move' || isHigh(known, ID)),
    userOf: (seat, known, { advantage }) => (advantage === 'karama.ixians.inspect' && occupierOf(known, ID)) || seat,
  },
  reactions: {
    ownForcesRevived(state, { seat, free, paid }) {
      const { native, threshold } = worldAt(ID);
      const wasHigh = !occupierOf(state, ID) && populationOf(state, ID) - sizeOf(free) - sizeOf(paid) >= threshold;
      const normal = Math.min((paid.elite ?? 0) * SUBOIDS_A_CYBORG, tanksOf(state, seat).normal ?? 0);
      if (seat !== native || !wasHigh || normal === 0) return;
      reviveForces(state, seat, { normal });
      words.log(state, 'extra', { seat, forces: { normal } });
    },
  },
});

export const rules: Rules = { worlds: [world] };
