import * as v from 'valibot';
import { handLimitOf, handOver, refuseUnheld } from '../../../engine/cards/hand.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { declare, defineAdvantage } from '../../../engine/interrupts/advantage.js';
import { spareCards } from '../../../engine/interrupts/karama.js';
import { isAnyTime } from '../../../engine/interrupts/stack.js';
import type { Power } from '../../../engine/powers/power.js';
import { defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { allyOf } from '../../../engine/seating.js';
import type { Known, Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { mayBuy } from './bids.js';
import { CACHE, RICHESE, store } from './store.js';

const RULE = 'richese.alliance.gift';

const words = defineWords('richese-gift', {
  given: [RULE, '{seat} gave {other} a Richese card.'],
  failed: ['karama.redo', 'The gift of {seat} could no longer be made.'],
  unfit: [RULE, 'Only a Richese card can be given, and not one whose gift was cancelled in this phase.'],
});

/** It must leave room for a card that the ally may be about to buy. */
const canTakeCard = (table: Table, seat: FactionId): boolean =>
  table.players[seat].handSize + Number(mayBuy(table, seat)) < handLimitOf(table, seat);

const giveCard = defineAdvantage({
  id: 'karama.richese.gift',
  words: {
    name: 'the gift of a Richese card',
    declared: '{seat} declared the gift of a card to {other}.',
    cancelling: 'Cancelled, the card stays, and cannot be given again in this phase.',
  },
  use(state, { seat, about: { other } }) {
    const card = store.secret(state, seat).gift!;
    store.secret(state, seat).gift = null;
    if (refuseUnheld(state, seat, [card]) || !canTakeCard(state, other!)) return words.log(state, 'failed', { seat });
    words.log(state, 'given', { seat, other });
    handOver(state, seat, other!, [card]);
  },
  cancel(state, { seat }) {
    const secret = store.secret(state, seat);
    secret.withheld.push(secret.gift!);
    secret.gift = null;
  },
});

const giveable = (known: Known, seat: FactionId): CardId[] =>
  spareCards(known, seat).filter((card) => CACHE.includes(card) && !store.secret(known, seat).withheld.includes(card));

const give = defineQuestion({
  kind: 'give-card',
  rule: RULE,
  words: { title: 'Give {other} a Richese card', help: 'Everyone sees the gift, but not the card.', card: 'Give' },
  schema: v.strictObject({ card: schema.card }),
  concerns(table, seat) {
    const ally = allyOf(table, seat);
    return seat === RICHESE && ally !== null && canTakeCard(table, ally) && isAnyTime(table);
  },
  isOpen: (known, seat) => !store.secret(known, seat).gift && giveable(known, seat).length > 0,
  facts: (known, seat) => ({ other: allyOf(known, seat)! }),
  fields: (known, seat) => field.choice('card', 'card', giveable(known, seat)),
  quote: (known, seat, { card }) =>
    giveable(known, seat).includes(card) ? { ok: true, cards: [card] } : words.refuse('unfit'),
  apply(state, seat, { card }) {
    store.secret(state, seat).gift = card;
    declare(state, giveCard, seat, { other: allyOf(state, seat)! });
  },
});

export const gift: Power = {
  standing: [give],
  modifiers: {
    committedCards(cards, known, { seat }) {
      if (seat !== RICHESE) return cards;
      const { gift: given, offer } = store.secret(known, seat);
      return [...cards, ...[given ?? [], offer ?? []].flat()];
    },
  },
  reactions: {
    phaseOpened(state) {
      store.secret(state, RICHESE).withheld = [];
    },
  },
};
