import * as v from 'valibot';
import { kindOf } from '../../../engine/cards/faces.js';
import { handLimitOf, handOver } from '../../../engine/cards/hand.js';
import { noteShown } from '../../../engine/cards/showing.js';
import type { FactionId } from '../../../engine/ids.js';
import { spareCards } from '../../../engine/interrupts/karama.js';
import { askChoice, isAnyTime } from '../../../engine/interrupts/stack.js';
import { isMarked, mark } from '../../../engine/marks.js';
import type { HouseRule } from '../../../engine/packs/house-rules.js';
import { defineStore } from '../../../engine/powers/store.js';
import { defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { othersThan } from '../../../engine/seating.js';
import type { Table } from '../../../engine/state.js';
import { houseWords } from './words.js';

const rule = {
  id: 'card-gifts',
  name: 'Card gifts',
  blurb: 'A player may give another a treachery card.',
  replaces: ['card.play', 'bribe.limits'],
} satisfies HouseRule;

const REFUSED = 'card-refused';

const words = houseWords(rule, {
  offered: '{seat} offered {other} a card.',
  given: '{seat} gave {other} a card.',
  refused: '{other} turned down the card of {seat}.',
  barred: '{other} cannot be offered a card now.',
  held: 'You have no {card} that you could give.',
});

const store = defineStore(rule.id, { secret: v.strictObject({ offered: v.optional(v.nullable(schema.card), null) }) });

/** During Bidding it leaves room for the card at auction. */
const canTake = (table: Table, seat: FactionId): boolean =>
  table.players[seat].handSize + Number(table.phase === 'bidding') < handLimitOf(table, seat);

const takersFrom = (table: Table, seat: FactionId): FactionId[] =>
  othersThan(table, seat).filter((other) => canTake(table, other) && !isMarked(table, REFUSED, `${seat}>${other}`));

const take = defineQuestion({
  kind: 'take-gift',
  rule: 'house.card-gifts',
  words: { title: 'Take {card} from {other}?', accept: 'Take it', 'accept.none': 'Turn it down' },
  schema: v.strictObject({ accept: v.optional(v.boolean(), false) }),
  indivisible: true,
  facts: (known, seat) => ({ card: store.secret(known, seat).offered! }),
  fields: (known, seat) => field.flag('accept', kindOf(store.secret(known, seat).offered!) !== 'worthless'),
  apply(state, taker, { accept }, { other }) {
    const [giver, card] = [other!, store.secret(state, taker).offered!];
    store.secret(state, taker).offered = null;
    words.log(state, accept ? 'given' : 'refused', { seat: giver, other: taker });
    if (accept) handOver(state, giver, taker, [card]);
    else mark(state, REFUSED, `${giver}>${taker}`, 'phase');
  },
});

const offer = defineQuestion({
  kind: 'offer-card',
  rule: 'house.card-gifts',
  isEndless: true,
  words: {
    title: 'Give a card',
    help: 'They see it, and may turn it down. Everyone else learns only that a card has passed.',
    to: 'To',
    card: 'Card',
    'reply.play': 'Offer it',
  },
  schema: v.strictObject({ to: schema.faction, card: schema.card }),
  concerns: (table, seat) => isAnyTime(table) && !table.battle && takersFrom(table, seat).length > 0,
  isOpen: (known, seat) => spareCards(known, seat).length > 0,
  *fields(known, seat) {
    yield* field.choice('to', 'faction', takersFrom(known, seat));
    yield* field.choice('card', 'card', spareCards(known, seat));
  },
  quote(known, seat, { to, card }) {
    if (!takersFrom(known, seat).includes(to)) return words.refuse('barred', { other: to });
    return spareCards(known, seat).includes(card) ? { ok: true, cards: [card] } : words.refuse('held', { card });
  },
  apply(state, seat, { to, card }) {
    store.secret(state, to).offered = card;
    noteShown(state, to, seat, [card]);
    words.log(state, 'offered', { seat, other: to });
    askChoice(state, take, to, { other: seat });
  },
});

export const cardGifts: HouseRule = {
  ...rule,
  store,
  standing: [offer],
  modifiers: {
    giftRefusal: (_, known, { other }) =>
      canTake(known, other) && !known.battle ? null : words.refuse('barred', { other }),
  },
};
