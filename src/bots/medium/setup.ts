// The choices before the first storm.
import { strengthOf } from '../../engine/battle/outcome.js';
import { reservesOf } from '../../engine/board/presence.js';
import { pickOne, roll } from '../../engine/chance.js';
import { factionOn } from '../../engine/leaders/discs.js';
import { othersThan } from '../../engine/seating.js';
import { best, optionsOf, type Tactics } from '../tactic.js';

export const setup: Tactics = {
  prediction: (view, seat, _, chance) => ({
    faction: pickOne(chance, othersThan(view, seat)),
    turn: roll(chance, Math.min(3, view.options.lastTurn), Math.min(8, view.options.lastTurn)),
  }),
  'choose-traitor': (_, seat, prompt) => ({
    leader: best(optionsOf(prompt, 'leader'), (id) => strengthOf(id) - (factionOn(id) === seat ? 4 : 0)),
  }),
  'place-fremen'(view, seat) {
    const elite = reservesOf(view, seat).elite ?? 0;
    return { forces: { 'sietch-tabr:14': { normal: 6 - elite, elite }, 'false-wall-west:17': { normal: 4 } } };
  },
  'place-advisor': () => ({ to: 'habbanya-sietch:17' }),
};
