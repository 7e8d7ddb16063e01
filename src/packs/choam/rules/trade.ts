// CHOAM offers a card, its ally answers with one, and they are swapped.
import * as v from 'valibot';
import { freeCards, handOver, holdsCards, refuseUnheld } from '../../../engine/cards/hand.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { declare, defineAdvantage } from '../../../engine/interrupts/advantage.js';
import { askAgain, askChoice } from '../../../engine/interrupts/stack.js';
import { isMarked, mark } from '../../../engine/marks.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { allyOf, withAlly } from '../../../engine/seating.js';
import type { State } from '../../../engine/state.js';
import { addTexts, defineWords } from '../../../engine/words/catalogue.js';
import { sell } from './sales.js';
import { CHOAM, store } from './store.js';

const TRADED = 'traded';

const words = defineWords('trade', {
  offered: ['choam.alliance.trade', '{seat} offered {other} a trade of cards.'],
  offer: ['choam.alliance.trade', 'You would get {card}.'],
  refused: ['choam.alliance.trade', '{seat} refused the trade.'],
  made: ['choam.alliance.trade', '{seat} and {other} traded one card each.'],
  gone: ['karama.redo', 'A card of the trade had been played, so nothing was swapped.'],
});

function tell(state: State, cards: CardId[]): void {
  for (const seat of withAlly(state, CHOAM)) store.secret(state, seat).trade = [...cards];
}

function swapCards(state: State, other: FactionId): void {
  const [ours, theirs] = store.secret(state, CHOAM).trade as [CardId, CardId];
  tell(state, []);
  if (refuseUnheld(state, CHOAM, [ours]) ?? refuseUnheld(state, other, [theirs])) return words.log(state, 'gone');
  words.log(state, 'made', { seat: CHOAM, other });
  handOver(state, CHOAM, other, [ours]);
  handOver(state, other, CHOAM, [theirs]);
  askAgain(state, CHOAM, sell);
}

const swap = defineAdvantage({
  id: 'karama.choam.alliance',
  words: {
    name: 'CHOAM’s trade',
    declared: '{seat} and {other} agreed to trade cards.',
    cancelling: 'Cancelled, no cards move, and there is no trade this turn.',
  },
  use: (state, { about }) => swapCards(state, about.other!),
  cancel: (state) => tell(state, []),
});

const answer = defineQuestion({
  kind: 'answer-trade',
  rule: 'choam.alliance.trade',
  words: {
    title: 'Trade a card with CHOAM?',
    help: 'Only the two of you see the cards.',
    card: 'Give',
    'card.none': 'No trade',
  },
  schema: v.strictObject({ card: schema.maybe(schema.card) }),
  notes: (known, seat) => [words.say('offer', { card: store.secret(known, seat).trade[0] })],
  fields: (known, seat) => field.choice('card', 'card', [null, ...freeCards(known, seat)]),
  quote: (known, seat, { card }) =>
    card ? (refuseUnheld(known, seat, [card]) ?? { ok: true, cards: [card] }) : ACCEPTED,
  apply(state, seat, { card }) {
    tell(state, card ? [...store.secret(state, seat).trade, card] : []);
    if (!card) return words.log(state, 'refused', { seat });
    mark(state, TRADED, CHOAM, 'turn');
    declare(state, swap, CHOAM, { other: seat });
  },
});

addTexts('advantage', { 'offer-trade': 'your chance to trade with your ally' });

export const offerTrade = defineQuestion({
  kind: 'offer-trade',
  rule: 'choam.alliance.trade',
  words: {
    title: 'Offer {other} a trade?',
    help: 'Once a turn, you and your ally may swap one card each.',
    card: 'Give',
    'reply.play': 'Offer it',
  },
  schema: v.strictObject({ card: schema.card }),
  concerns(table, seat) {
    const allies = withAlly(table, seat);
    return (
      seat === CHOAM &&
      allies.length > 1 &&
      allies.every((each) => holdsCards(table, each)) &&
      !isMarked(table, TRADED, seat)
    );
  },
  topics: () => ['offer-trade'],
  facts: (known, seat) => ({ other: allyOf(known, seat)! }),
  fields: (known, seat) => field.choice('card', 'card', freeCards(known, seat)),
  quote: (known, seat, { card }) => refuseUnheld(known, seat, [card]) ?? { ok: true, cards: [card] },
  apply(state, seat, { card }) {
    const other = allyOf(state, seat)!;
    tell(state, [card]);
    words.log(state, 'offered', { seat, other });
    askChoice(state, answer, other);
  },
});
