// When CHOAM sells and trades (choam.order.phase-end).
import { openWindow } from '../../../engine/interrupts/stack.js';
import type { Power } from '../../../engine/powers/power.js';
import type { State } from '../../../engine/state.js';
import { sell } from './sales.js';
import { offerTrade } from './trade.js';

const openMarket = (state: State): void => openWindow(state, [sell, offerTrade]);

export const marketAtPhaseEnd: Power = {
  reactions: {
    phaseEnding(state, { phase }) {
      if (phase !== 'mentat') openMarket(state);
    },
  },
};

export const marketBeforeVictory: Power = { reactions: { mentatPause: { lastWord: openMarket } } };
