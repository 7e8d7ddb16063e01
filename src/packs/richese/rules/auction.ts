// One of Richese's own auctions, from the first bid to the sale.
import { completePurchase } from '../../../engine/bidding/auction.js';
import type { CardId } from '../../../engine/ids.js';
import { begin, defineProcedure, type Exit } from '../../../engine/interrupts/procedure.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { announce, type Power } from '../../../engine/powers/power.js';
import type { State } from '../../../engine/state.js';
import { bidOnLot, lotOf, sealBid, yetToBid } from './bids.js';
import { offerSapho } from './cards/juice-of-sapho.js';
import { keepUnsold, openSealedBids, putUpLot, sellLot } from './lot.js';
import { type Method, RICHESE, store } from './store.js';

const ifWon: Exit<'procedure'>[] = [['won', (state) => lotOf(state).top !== null], 'unsold'];
const isSilent = (state: State): boolean => lotOf(state).method === 'silent';

/** `card` is there if it is shown. Once the auction is won, the seat is the buyer. */
const auction = defineProcedure({
  id: 'richeseAuction',
  words: ['Richese’s auction', 'richese.cache.offer', 'Richese sells a card of its cache, or one on the Black Market.'],
  steps: {
    calling: {
      words: ['Next bidder', 'richese.auction.bidders', 'Juice of Sapho can change the order of the bidders.'],
      does: offerSapho,
      then: [['bidding', (state) => yetToBid(state).length > 0], ['opening', isSilent], ...ifWon],
    },
    bidding: {
      words: ['Bid on the lot', 'richese.once-around.bid', 'The next player bids or passes, aloud or under seal.'],
      does: (state) => askChoice(state, isSilent(state) ? sealBid : bidOnLot, yetToBid(state)[0]!),
      then: ['calling'],
    },
    opening: {
      words: ['Seals broken', 'richese.silent.tie', 'The sealed bids are shown, and a tie goes by storm order.'],
      does: openSealedBids,
      then: ifWon,
    },
    won: {
      words: ['Lot won', 'richese.cache.payment', 'The price is due, unless a Nexus card spoils the sale.'],
      does(state, frame) {
        frame.seat = lotOf(state).top!.seat;
        announce(state, 'priceDue', { buyer: frame.seat });
      },
      then: [['paying', (state) => store.table(state).lot !== null], 'over'],
    },
    paying: {
      words: ['Lot paid for', 'richese.cache.payment', 'The buyer pays and takes the card.'],
      does: (state, { seat }) => sellLot(state, seat),
      then: ['inTransit'],
    },
    inTransit: {
      words: ['Price on its way', 'skill.bureaucrat.divert', 'Some of the price can be diverted on its way.'],
      does: (state) => announce(state, 'paymentDue', {}),
      then: ['sold'],
    },
    sold: {
      words: ['Lot sold', 'richese.cache.payment', 'The price arrives.'],
      does: (state, { seat, about }) => completePurchase(state, seat, about.card !== undefined),
    },
    unsold: {
      words: ['Lot unsold', 'richese.cache.unsold', 'Nobody bid, so Richese keeps the card or it leaves the game.'],
      does: keepUnsold,
      then: ['over'],
    },
    over: { words: ['No sale', 'richese.cache.unsold', 'Nobody pays.'] },
  },
});

export function openLot(state: State, card: CardId, method: Method, isShown: boolean): void {
  putUpLot(state, card, method, isShown);
  begin(state, auction, RICHESE, isShown ? { card } : {});
}

export const auctions: Power = { procedures: [auction] };
