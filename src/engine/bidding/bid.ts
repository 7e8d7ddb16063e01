import * as v from 'valibot';
import { hasRoom, holdsCards } from '../cards/hand.js';
import { barToBidding, remindersOf } from '../deals/in-force.js';
import type { FactionId } from '../ids.js';
import { karamaField, karamasOf, playKarama, quoteKarama } from '../interrupts/karama.js';
import { ACCEPTED, defineQuestion, field, type Quoted, schema } from '../prompts/question.js';
import { allyShareField, backBill, type Bill, fundsOf, quoteCardPrice } from '../spice/bill.js';
import { type Known, secretsOf, type Table } from '../state.js';
import { addTexts, defineWords } from '../words/catalogue.js';
import { auctionOf, biddersOf, releaseTopBid } from './auction.js';

const HIGHEST_OVERBID = 100;

const words = defineWords('bid', {
  made: ['bidding.bid', '{seat} bid {amount}.'],
  passed: ['bidding.pass', '{seat} passed.'],
  full: ['bidding.bid', 'With a full hand you can only pass.'],
  'too-low': ['bidding.bid', 'A bid must be at least {limit}, not {amount}.'],
  'too-high': ['karama.overbid', 'Even with a Karama, a bid cannot be above {limit}.'],
  overbid: ['karama.overbid', 'You cannot pay this. If you win, you must play your Karama for the card.'],
  'must-play': ['karama.overbid', 'You bid more than you could pay, so you must play your Karama.'],
});

export const lowestBid = (table: Table): number => (auctionOf(table).top?.amount ?? 0) + 1;

/** `bill` is `null` for a bid that only a Karama backs. */
function quoteBid(
  known: Known,
  seat: FactionId,
  amount: number,
  allyPays: number | null,
): Quoted<{ bill: Bill | null }> {
  if (amount < lowestBid(known)) return words.refuse('too-low', { amount, limit: lowestBid(known) });
  const [karama] = karamasOf(known, seat);
  if (karama && amount > fundsOf(known, seat)) {
    if (amount > HIGHEST_OVERBID) return words.refuse('too-high', { limit: HIGHEST_OVERBID });
    return { ok: true, bill: null, price: amount, cards: [karama], notes: [words.say('overbid')] };
  }
  return quoteCardPrice(known, seat, amount, allyPays, 'bidding.funds');
}

export const bid = defineQuestion({
  kind: 'bid',
  rule: 'bidding.bid',
  words: {
    title: 'Bid on card {count} of {limit}',
    help: 'Only the winner pays. If you pass, you may still bid when your turn comes round again.',
    do: 'You',
    'do.pass': 'Pass',
    'do.bid': 'Bid',
    'do.karama': 'Take it with a Karama',
    amount: 'Spice',
    allyPays: 'Of which your ally pays',
    card: 'Play',
  },
  schema: v.variant('do', [
    v.strictObject({ do: v.literal('pass') }),
    v.strictObject({ do: v.literal('bid'), amount: schema.whole, allyPays: schema.maybe(schema.whole) }),
    v.strictObject({ do: v.literal('karama'), card: karamaField }),
  ]),
  facts: (known) => ({ count: auctionOf(known).number, limit: auctionOf(known).dealt }),
  notes: (known, seat) => remindersOf(known, seat, 'not-bid'),
  bidders: (table) => biddersOf(table).filter((seat) => seat !== auctionOf(table).top?.seat),
  *fields(known, seat) {
    // A gift may have filled the hand since the turn to bid came.
    const mayBid = hasRoom(known, seat) && !barToBidding(known, seat);
    const karamas = mayBid ? karamasOf(known, seat) : [];
    const highest = mayBid ? Math.max(fundsOf(known, seat), karamas.length > 0 ? HIGHEST_OVERBID : 0) : 0;
    const options = [
      'pass',
      ...(highest >= lowestBid(known) ? ['bid'] : []),
      ...(karamas.length > 0 ? ['karama'] : []),
    ];
    const doing = yield* field.choice('do', 'option', options);
    if (doing === 'karama') yield* field.choice('card', 'card', karamas);
    if (doing === 'bid') yield* allyShareField(known, seat, yield* field.number('amount', lowestBid(known), highest));
  },
  quote(known, seat, answer) {
    if (answer.do === 'pass') return ACCEPTED;
    if (!hasRoom(known, seat)) return words.refuse('full');
    return (
      barToBidding(known, seat) ??
      (answer.do === 'karama'
        ? quoteKarama(known, seat, answer.card)
        : quoteBid(known, seat, answer.amount, answer.allyPays))
    );
  },
  apply(state, seat, answer) {
    const auction = auctionOf(state);
    if (answer.do === 'karama') return playKarama(state, seat, answer.card, { to: 'take-card' });
    auction.last = seat;
    if (answer.do === 'pass') {
      auction.passed.push(seat);
      return words.log(state, 'passed', { seat });
    }
    const terms = quoteBid(state, seat, answer.amount, answer.allyPays);
    releaseTopBid(state);
    if (terms.ok && terms.bill) backBill(state, seat, terms.bill);
    else state.secrets[seat].overbid = true;
    auction.top = { seat, amount: answer.amount };
    auction.passed = [];
    words.log(state, 'made', { seat, amount: answer.amount });
  },
});

addTexts('advantage', { 'pay-with-karama': 'your chance to pay for a card with a Karama' });

export const payWithKarama = defineQuestion({
  kind: 'pay-with-karama',
  rule: 'karama.buy',
  words: {
    title: 'Play a Karama in place of paying?',
    help: 'You have won the card for {amount} spice. With a Karama nobody pays.',
    card: 'Play',
  },
  schema: v.strictObject({ card: karamaField }),
  reopens: true,
  concerns: (table, seat) =>
    auctionOf(table).top?.seat === seat && !auctionOf(table).takenBy && holdsCards(table, seat),
  isOpen: (known, seat) => karamasOf(known, seat).length > 0,
  topics: () => ['pay-with-karama'],
  mustPlay: (known, seat) =>
    secretsOf(known, seat).overbid && karamasOf(known, seat).length > 0 ? words.refuse('must-play') : null,
  facts: (known) => ({ amount: auctionOf(known).top?.amount }),
  fields: (known, seat) => field.choice('card', 'card', karamasOf(known, seat)),
  quote: (known, seat, { card }) => quoteKarama(known, seat, card, karamasOf(known, seat)),
  apply: (state, seat, { card }) => playKarama(state, seat, card, { to: 'take-card' }),
});
