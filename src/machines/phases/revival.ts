import { openMoment } from '../../engine/interrupts/stack.js';
import { announce } from '../../engine/powers/power.js';
import { ask } from '../../engine/prompts/open.js';
import {
  announceRevival,
  isRevivalDeclared,
  isRevivalStillGood,
  mayRevive,
  revive,
  settleRevival,
  withdrawRevival,
} from '../../engine/revival/revival.js';
import { callNextPlayer, isAnyoneLeft, playerUp } from '../../engine/turn.js';
import { type Exits, phaseChart, stage } from '../steps.js';

const nextPlayer: Exits = [['calling', isAnyoneLeft], 'lastCall'];

const ifAble: Exits = [['reviving', (state) => mayRevive(state, playerUp(state))], 'revived'];

export const revival = phaseChart('revival', {
  begins: nextPlayer,
  states: {
    calling: stage({
      does(state) {
        callNextPlayer(state);
        announce(state, 'revivalDue', { seat: playerUp(state) });
      },
      then: ifAble,
    }),
    reviving: stage({
      does: (state) => ask(state, revive, [playerUp(state)]),
      asks: revive,
      then: [['declared', isRevivalDeclared], 'revived'],
    }),
    declared: stage({ does: announceRevival, then: [['terms', isRevivalStillGood], 'withdrawn'] }),
    terms: stage({
      does: (state) => announce(state, 'revivalTermsDue', { seat: playerUp(state) }),
      then: [['returning', isRevivalStillGood], 'withdrawn'],
    }),
    withdrawn: stage({ does: withdrawRevival, then: ifAble }),
    returning: stage({ does: settleRevival, then: ['revived'] }),
    revived: stage({
      does(state) {
        state.done = [...state.done, playerUp(state)];
        announce(state, 'revivalMade', { seat: playerUp(state) });
      },
      then: nextPlayer,
    }),
    lastCall: stage({ does: (state) => openMoment(state, 'revival-end'), then: ['closing'] }),
  },
  next: ['#shipment'],
  needs: [
    ['calling', 'revived', (state) => state.up !== null],
    ['declared', 'terms', isRevivalDeclared],
  ],
});
