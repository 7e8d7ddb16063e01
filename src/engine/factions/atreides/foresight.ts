// The Atreides see each card at auction, and the next spice card.
import { topSpiceCard } from '../../blow/blow.js';
import { declare, defineAdvantage, hasAdvantage, isCancelled } from '../../interrupts/advantage.js';
import type { Power } from '../../powers/power.js';
import { defineWords } from '../../words/catalogue.js';

const words = defineWords('atreides', {
  'auction-card': ['atreides.bidding', '{You} saw the card at auction: {card}.'],
  'spice-card': ['atreides.spice', '{You} saw the next spice card: {place}.'],
});

const seeAuctionCard = defineAdvantage({
  id: 'karama.atreides-bidding',
  tone: 'routine',
  words: {
    name: 'the look at the auction card',
    declared: '{seat} asked to see the card at auction.',
    cancelling: 'Cancelled, they do not see this card. They may still bid on it.',
  },
  use(state, { seat }) {
    const card = state.hidden.auctionRow[0]!;
    state.secrets[seat].seen.auctionCard = card;
    words.log(state, 'auction-card', { seat, card }, [seat]);
  },
});

const seeSpiceCard = defineAdvantage({
  id: 'karama.atreides-spice',
  tone: 'routine',
  words: {
    name: 'the look at the next spice card',
    declared: '{seat} asked to see the next spice card.',
    cancelling: 'Cancelled, they do not see it.',
  },
  use(state, { seat }) {
    const place = topSpiceCard(state);
    state.secrets[seat].seen.spiceCard = place;
    words.log(state, 'spice-card', { seat, place }, [seat]);
  },
});

export const foresight: Power = {
  modifiers: {
    seesAuctions: (sees, known, { seat }) => sees || (seat === 'atreides' && !isCancelled(known, seeAuctionCard, seat)),
  },
  reactions: {
    cardUp: (state) => declare(state, seeAuctionCard, 'atreides'),
    phaseOpened(state, { phase }) {
      if (phase === 'shipment' && hasAdvantage(state, seeSpiceCard)) declare(state, seeSpiceCard, 'atreides');
    },
  },
};
