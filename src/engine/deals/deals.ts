// Deals as a power of every game: their prompts, and when offers and terms end.
import { territoryOf } from '../board/map.js';
import { withEntry } from '../lists.js';
import type { Power } from '../powers/power.js';
import { answerDeal, cancelDeal } from './answering.js';
import { barToEntering, endTerms, garrisonsFor, isForThisBattle } from './in-force.js';
import { bribe, offerDeal, withdrawOffer } from './offering.js';
import { hasLostFooting, lapseOffers, restsOn, spanOf } from './offers.js';
import { passOnCards } from './telling.js';
import { isPlanTerm } from './terms.js';

export const deals: Power = {
  standing: [answerDeal, cancelDeal, withdrawOffer, offerDeal, bribe],
  modifiers: {
    entryRefusal: (refusal, known, { seat, from, to }) =>
      refusal ?? (from === territoryOf(to) ? null : barToEntering(known, seat, territoryOf(to))),
  },
  reactions: {
    spanEnded(state, { span }) {
      lapseOffers(state, ({ terms }) => span === 'phase' || terms.some((term) => spanOf(term) === span));
      endTerms(state, (term) => spanOf(term) === span);
      if (span !== 'turn') return;
      state.deals = {};
      for (const seat of state.options.factions) state.players[seat].offered = [];
    },
    meansChanged: (state, { seat, means }) => lapseOffers(state, (offer) => restsOn(offer, seat, means)),
    shippingBegun(state, { seat }) {
      for (const deal of Object.values(state.deals))
        state.deals = withEntry(state.deals, { ...deal, had: { ...deal.had, ...garrisonsFor(state, deal, seat) } });
    },
    shippingEnded: (state) => endTerms(state, ({ by, will }) => will === 'go' && state.done.includes(by!)),
    battleEnded: (state) => endTerms(state, (term) => isPlanTerm(term) && isForThisBattle(state, term)),
    // No force arrives anywhere, and no battle is fought, in what is left of the turn.
    phaseEnding: (state, { phase }) => endTerms(state, () => phase === 'battle'),
    stepEnded(state) {
      lapseOffers(state, (offer) => hasLostFooting(state, offer));
      passOnCards(state);
    },
  },
};
