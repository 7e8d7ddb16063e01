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
  begins: ['dealing'],
  states: {
    dealing: stage({ does: dealRow, then: nextCard }),
    cardUp: stage({ does: putUpCard, then: ['peeking'] }),
    peeking: stage({ does: (state) => announce(state, 'cardUp', {}), then: ['bidding'] }),
    bidding: stage({
      does: (state) => ask(state, bid, [nextBidder(state) ?? []].flat()),
      asks: bid,
      then: [
        ['paying', (state) => auctionOf(state).takenBy !== null],
        ['bidding', (state) => nextBidder(state) !== undefined],
        ['won', (state) => auctionOf(state).top !== null],
        'clearing',
      ],
    }),
    won: stage({
      does: (state) => openWindow(state, [payWithKarama]),
      then: [['paying', (state) => auctionOf(state).takenBy !== null], ['priceDue', isFunded], 'unfunded'],
    }),
    unfunded: stage({ does: restartAuction, then: ['bidding'] }),
    priceDue: stage({
      does: (state) => announce(state, 'priceDue', { buyer: auctionOf(state).top!.seat }),
      then: ['paying'],
    }),
    paying: stage({ does: sellCard, then: ['inTransit'] }),
    inTransit: stage({ does: (state) => announce(state, 'paymentDue', {}), then: ['sold'] }),
    sold: stage({ does: settleSale, then: nextCard }),
    clearing: stage({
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
