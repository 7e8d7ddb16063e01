import { roll } from '../chance.js';
import type { Power } from '../powers/power.js';
import type { Words } from '../words/catalogue.js';

/** storm.deck: a card in place of the dials. The `words` tell of it under the rule that has brought it in. */
export const stormDeck = (words: Words<'revealed'>): Power => ({
  reactions: {
    distanceDue(state) {
      if (state.turn === 1) return;
      // A staged position may begin with no card set down.
      const count = state.hidden.stormCard ?? roll(state.hidden, 1, 6);
      state.stormDistance = count;
      state.hidden.stormCard = null;
      for (const seat of state.options.factions) delete state.secrets[seat].seen.stormCard;
      words.log(state, 'revealed', { count });
    },
    phaseEnding(state, { phase }) {
      if (phase === 'storm' && state.turn < state.options.lastTurn) state.hidden.stormCard = roll(state.hidden, 1, 6);
    },
  },
});
