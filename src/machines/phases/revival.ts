import { openMoment } from '../../engine/interrupts/stack.js';
import { announce } from '../../engine/powers/power.js';
import { ask } from '../../engine/prompts/open.js';
import { mayRevive, revive } from '../../engine/revival/revival.js';
import { callNextPlayer, isAnyoneLeft, playerUp } from '../../engine/turn.js';
import { type Exits, phaseChart, stage } from '../steps.js';

const nextPlayer: Exits = [['calling', isAnyoneLeft], 'lastCall'];

export const revival = phaseChart('revival', {
  description: 'Forces and leaders come back from the Tanks.',
  begins: nextPlayer,
  states: {
    calling: stage({
      description: 'The next player’s turn comes, and an ally may grant free revivals.',
      does(state) {
        callNextPlayer(state);
        announce(state, 'revivalDue', { seat: playerUp(state) });
      },
      then: [['reviving', (state) => mayRevive(state, playerUp(state))], 'revived'],
    }),
    reviving: stage({
      description: 'The player revives up to 3 forces and a leader.',
      does: (state) => ask(state, revive, [playerUp(state)]),
      asks: revive,
      then: ['revived'],
    }),
    revived: stage({
      description: 'An ally may pay for more.',
      does(state) {
        state.done.push(playerUp(state));
        announce(state, 'revivalMade', { seat: playerUp(state) });
      },
      then: nextPlayer,
    }),
    lastCall: stage({
      description: 'The last moment to revive with a Karama.',
      does: (state) => openMoment(state, 'revival-end'),
      then: ['closing'],
    }),
  },
  next: ['#shipment'],
  needs: [['calling', 'revived', (state) => state.up !== null]],
});
