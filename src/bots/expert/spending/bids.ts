// What a card is worth at auction.
import { auctionOf } from '../../../engine/bidding/auction.js';
import { lowestBid } from '../../../engine/bidding/bid.js';
import { sizeOf } from '../../../engine/board/groups.js';
import { reservesOf, tanksOf } from '../../../engine/board/presence.js';
import { karamasOf } from '../../../engine/interrupts/karama.js';
import { SHEETS } from '../../../engine/packs/box.js';
import { modified } from '../../../engine/powers/power.js';
import type { Answer } from '../../../engine/prompts/fields.js';
import { freeRevivalsOf } from '../../../engine/revival/terms.js';
import { allyOf } from '../../../engine/seating.js';
import { fundsOf } from '../../../engine/spice/bill.js';
import { secretsOf } from '../../../engine/state.js';
import type { Sentence } from '../../../engine/words/facts.js';
import { optionsOf } from '../../tactic.js';
import type { PacksAuction } from '../../values.js';
import { arsenalOf } from '../forecast/arsenal.js';
import { fareFor, handPoints, worthOfCard } from '../forecast/goods.js';
import { meritOf, Tally, valuesFor } from '../forecast/merit.js';
import { typical } from '../guess/arms.js';
import type { Hunch } from '../guess/hunches.js';
import { words } from '../reasons/words.js';
import type { Adviser, Advisers, Choice, Search } from '../search.js';
import { byHabit } from '../trials/adviser.js';
import { budgetOf } from './sharing.js';

/** A card is worth more than it adds to the hand, since no rival then has it. */
const EAGERNESS = 1.25;
/** Spice that this turn's shipment and battles may call for counts for this much more, in points. */
const URGENCY = 0.3;
/** What spice that comes from an ally's pledge costs, against the seat's own. */
const PLEDGED = 0.3;
/** What is left of a price that goes to the ally, and of a gain that would otherwise be the ally's. */
const TO_ALLY = 0.7;
const OVER_ALLY = 0.3;

/** In points: what the card on sale adds to the hand, with any that comes free with it. */
function gainOf({ view, seat, hunches }: Search, kinds: Hunch['kinds']): number {
  const { hand } = secretsOf(view, seat);
  const values = valuesFor(view, seat);
  const gainBy = (chances: Hunch['kinds']): number =>
    values.pointsFor(arsenalOf(view, seat, hand, 1, chances).features) - handPoints(view, seat, hand);
  // A hand with room for eight is one that draws a second card free.
  const hasBonus = SHEETS[seat].handLimit === 8 && hand.length < 7;
  return gainBy(kinds) + (hasBonus ? gainBy(hunches.hand(seat).kinds) * 0.8 : 0);
}

/** In points: what it costs the seat to pay a price. */
function burdenOf({ view, seat }: Search): (price: number) => number {
  const { allyPledge, spice } = secretsOf(view, seat);
  const camp = { fare: fareFor(view, seat), freeRevivals: freeRevivalsOf(view, seat) };
  const tally = Object.assign(new Tally(), {
    reserves: sizeOf(reservesOf(view, seat)),
    tanks: sizeOf(tanksOf(view, seat)),
  });
  const [{ weights }, budget] = [valuesFor(view, seat), budgetOf(view, seat)];
  const meritWith = (left: number): number => meritOf(Object.assign(tally, { spice: left }), camp, weights);
  const goesToAlly =
    modified(view, 'payee', 'bank', { reason: 'card', buyer: seat, payer: seat }) === allyOf(view, seat);
  return (price) => {
    const pledged = Math.min(price, allyPledge);
    const own = price - pledged;
    const shortfall = Math.min(own, Math.max(0, budget - (spice - own)));
    const burden = meritWith(spice) - meritWith(spice - own) + shortfall * URGENCY;
    return goesToAlly ? burden * TO_ALLY : burden + pledged * PLEDGED;
  };
}

/** The most that the seat would pay for such a gain. */
function mostFor(search: Search, gain: number): number {
  const [burden, funds] = [burdenOf(search), fundsOf(search.view, search.seat)];
  let most = 0;
  while (most < funds && burden(most + 1) < gain * EAGERNESS) most++;
  return most;
}

const choiceOf = (answer: Answer, reason: Sentence): Choice[] => [{ answer, share: NaN, reason: () => reason }];

const bid: Adviser = (search) => {
  const { view, seat, hunches } = search;
  const [amount, card] = [lowestBid(view), karamasOf(view, seat).at(-1)];
  if (!card && amount > fundsOf(view, seat))
    return choiceOf({ do: 'pass' }, words.say('short', { amount, limit: fundsOf(view, seat) }));
  const gain = gainOf(search, hunches.cardUp);
  const isAllys = auctionOf(view).top?.seat === allyOf(view, seat);
  const most = mostFor(search, isAllys ? gain * OVER_ALLY : gain);
  const allyPays = Math.min(amount, secretsOf(view, seat).allyPledge);
  if (amount <= most)
    return choiceOf({ do: 'bid', amount, ...(allyPays > 0 && { allyPays }) }, words.say('bid', { amount: most }));
  const net = card && !isAllys ? gain - worthOfCard(view, seat, card) : 0;
  return net > 1
    ? choiceOf({ do: 'karama', card }, words.say('free-card', { amount: Math.round(net) }))
    : choiceOf({ do: 'pass' }, words.say('outbid', { amount: most }));
};

const payWithKarama: Adviser = (search, prompt) => {
  const card = optionsOf(prompt, 'card').at(-1);
  if (!card) return byHabit(search, prompt);
  const [worth, saved] = [worthOfCard(search.view, search.seat, card), burdenOf(search)(prompt.facts.amount!)];
  const facts = { amount: Math.round(saved), limit: Math.round(worth) };
  const isPlayed = saved > worth || prompt.default!.reply === 'play';
  return choiceOf(isPlayed ? { card } : { reply: 'pass' }, words.say(isPlayed ? 'karama-pays' : 'spice-pays', facts));
};

/** For a pack's own kind of auction. */
export const bidAt =
  ({ cardIn, answerFor }: PacksAuction): Adviser =>
  (search) => {
    const { view, seat, hunches } = search;
    const { card, part } = cardIn(view, seat);
    const most = mostFor(
      search,
      gainOf(search, card ? new Map([[typical(card), 1]]) : hunches.hand(seat).kinds) * part,
    );
    const answer = answerFor(view, most);
    return choiceOf(answer, words.say(answer.amount ? 'bid' : 'outbid', { amount: most }));
  };

export const bids: Advisers = { bid, 'pay-with-karama': payWithKarama };
