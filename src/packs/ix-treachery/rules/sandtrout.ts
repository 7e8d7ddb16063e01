import * as v from 'valibot';
import { without } from '../../../engine/lists.js';
import type { Power } from '../../../engine/powers/power.js';
import { defineStore } from '../../../engine/powers/store.js';
import { defineWords } from '../../../engine/words/catalogue.js';

const SANDTROUT = 'sandtrout';

const words = defineWords(SANDTROUT, {
  turned: ['card.sandtrout.drawn', 'Sandtrout was turned up: every alliance ended, and it waits for the next worm.'],
  stopped: ['card.sandtrout.cancel', 'Sandtrout kept the worm away. If a territory comes next, its spice is doubled.'],
});

export const store = defineStore(SANDTROUT, {
  table: v.strictObject({
    /** It lies face up until a worm comes. */
    isWaiting: v.optional(v.boolean(), false),
    /** It has just stopped a worm. */
    doubles: v.optional(v.boolean(), false),
  }),
});

export const sandtrout: Power = {
  store,
  holds: (state) => ({ spiceCards: store.table(state).isWaiting ? [SANDTROUT] : [] }),
  modifiers: { blowAmount: (amount, known) => (store.table(known).doubles ? amount * 2 : amount) },
  reactions: {
    staged(state) {
      if (store.table(state).isWaiting) state.hidden.spiceDeck = without(state.hidden.spiceDeck, [SANDTROUT]);
    },
    spiceCardTurned(state, { card }) {
      if (card !== SANDTROUT) return;
      state.spiceDiscards = without(state.spiceDiscards, [card]);
      store.table(state).isWaiting = true;
      for (const seat of state.options.factions) state.players[seat].ally = null;
      words.log(state, 'turned');
    },
    wormDue(state, worm) {
      const trout = store.table(state);
      trout.doubles = worm.handled = trout.isWaiting;
      if (!trout.isWaiting) return;
      trout.isWaiting = false;
      state.spiceDiscards = [...state.spiceDiscards, SANDTROUT];
      words.log(state, 'stopped');
    },
    spiceBlown(state) {
      store.table(state).doubles = false;
    },
  },
};
