import {
  auctionOf,
  dealRow,
  endAuction,
  hasCardToSell,
  isFunded,
  nextBidder,
  putUpCard,
  restartAuction,
  sellCard,
  settleSale,
} from '../../engine/bidding/auction.js';
import { bid, payWithKarama } from '../../engine/bidding/bid.js';
import { openMoment, openWindow } from '../../engine/interrupts/stack.js';
import { announce } from '../../engine/powers/power.js';
import { ask } from '../../engine/prompts/open.js';
import { type Exits, phaseChart, stage } from '../steps.js';

const nextCard: Exits = [['cardUp', hasCardToSell], 'clearing'];

export const bidding = phaseChart('bidding', {
  description: 'Treachery cards are auctioned, face down.',
  begins: ['dealing'],
  states: {
    dealing: stage({
      description: 'A card is dealt for each player who has room for one.',
      does: dealRow,
      then: nextCard,
    }),
    cardUp: stage({ description: 'The next card comes up for auction.', does: putUpCard, then: ['bidding'] }),
    bidding: stage({
      description: 'One player bids or passes.',
      does: (state) => ask(state, bid, [nextBidder(state)!]),
      asks: bid,
      then: [
        ['paying', (state) => auctionOf(state).takenBy !== null],
        ['bidding', (state) => nextBidder(state) !== undefined],
        ['won', (state) => auctionOf(state).top !== null],
        'clearing',
      ],
    }),
    won: stage({
      description: 'The winner may play a Karama in place of paying.',
      does: (state) => openWindow(state, [payWithKarama]),
      then: [['paying', isFunded], 'unfunded'],
    }),
    unfunded: stage({
      description: 'The winner cannot pay, so the card is auctioned afresh.',
      does: restartAuction,
      then: ['bidding'],
    }),
    paying: stage({ description: 'The winner pays and takes the card.', does: sellCard, then: ['inTransit'] }),
    inTransit: stage({
      description: 'Part of the price can still be diverted.',
      does: (state) => announce(state, 'paymentDue', {}),
      then: ['sold'],
    }),
    sold: stage({
      description: 'The price reaches its payee, and any extra card is drawn.',
      does: settleSale,
      then: nextCard,
    }),
    clearing: stage({
      description: 'Unsold cards go back on the deck.',
      does(state) {
        endAuction(state);
        openMoment(state, 'bidding-end');
      },
      then: ['closing'],
    }),
  },
  next: ['#revival'],
  needs: [
    ['cardUp', 'sold', (state) => Boolean(state.auction?.opener)],
    ['won', 'sold', (state) => Boolean(auctionOf(state).top ?? auctionOf(state).takenBy)],
  ],
});
