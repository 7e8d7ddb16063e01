// `brutal`'s small choices that pay off turns later.
import { fightersIn } from '../../engine/board/groups.js';
import { isStronghold, territoryOf } from '../../engine/board/map.js';
import { reservesOf } from '../../engine/board/presence.js';
import { roll } from '../../engine/chance.js';
import { othersThan } from '../../engine/seating.js';
import { isAdvanced } from '../../engine/state.js';
import { best, luck, optionsOf, type Tactics } from '../tactic.js';
import { factionMerit } from './forecast/merit.js';

/** Most wins by strongholds come in these turns. */
const LIKELY_TURNS = { first: 3, last: 4 };
/** In points: so that the prediction cannot be foretold. */
const WHIM = 12;
const RESERVES_KEPT = 3;

export const foresight: Tactics = {
  prediction: (view, seat, _, chance) => ({
    faction: best(othersThan(view, seat), (other) => factionMerit(other, isAdvanced(view)) + luck(chance) * WHIM),
    turn: Math.min(view.options.lastTurn, roll(chance, LIKELY_TURNS.first, LIKELY_TURNS.last)),
  }),

  // A force that lands free is worth more than one that must still be paid for.
  accompany(view, seat, prompt) {
    const places = optionsOf(prompt, 'to');
    const to = places.find((place) => isStronghold(territoryOf(place))) ?? places[0];
    return fightersIn(reservesOf(view, seat)) > RESERVES_KEPT ? { to } : null;
  },
};
