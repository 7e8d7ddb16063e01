import * as v from 'valibot';
import { biddersOf } from '../../../engine/bidding/auction.js';
import { freeCards, holdsCards, refuseUnheld, takeUnseen } from '../../../engine/cards/hand.js';
import { declare, defineAdvantage } from '../../../engine/interrupts/advantage.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { openLot } from './auction.js';
import { METHOD_WORDS } from './lot.js';
import { METHODS, RICHESE, store } from './store.js';

const LONGEST_PITCH = 200;

const words = defineWords('black-market', {
  pitch: ['richese.black-market.secret', '{seat} said of the card: “{text}”'],
  gone: ['karama.redo', '{seat} no longer held the card, and offered none.'],
});

const sellUnseen = defineAdvantage({
  id: 'karama.richese.black-market',
  tone: 'routine',
  words: {
    name: 'the Black Market',
    declared: '{seat} offered a card on the Black Market, {term}.',
    cancelling: 'Cancelled, they keep the card, and offer no other this turn.',
  },
  use(state, { seat, about }) {
    const card = store.secret(state, seat).offer!;
    store.secret(state, seat).offer = null;
    if (refuseUnheld(state, seat, [card])) return words.log(state, 'gone', { seat });
    takeUnseen(state, seat, [card]);
    state.secrets[seat].seen.auctionCard = card;
    const method = METHODS.find((each) => about.term === `method/${each}`)!;
    openLot(state, card, method, false);
  },
  cancel(state, { seat }) {
    store.secret(state, seat).offer = null;
  },
});

const offer = defineQuestion({
  kind: 'black-market',
  rule: 'richese.black-market.offer',
  words: {
    title: 'Sell a card on the Black Market?',
    help: 'It is auctioned face down, and the buyer pays you. You may say anything about it.',
    card: 'Sell',
    text: 'What you say it is',
    ...METHOD_WORDS,
  },
  schema: v.strictObject({
    card: schema.maybe(schema.card),
    method: v.optional(v.picklist(METHODS), 'normal'),
    text: v.optional(v.pipe(v.string(), v.trim(), v.maxLength(LONGEST_PITCH)), ''),
  }),
  concerns: (table, seat) => holdsCards(table, seat) && biddersOf(table).some((other) => other !== seat),
  *fields(known, seat) {
    if (!(yield* field.choice('card', 'card', [null, ...freeCards(known, seat)]))) return;
    yield* field.choice('method', 'option', ['normal', ...METHODS]);
    yield* field.text('text', LONGEST_PITCH);
  },
  quote: (known, seat, { card }) =>
    card ? (refuseUnheld(known, seat, [card]) ?? { ok: true, cards: [card] }) : ACCEPTED,
  apply(state, seat, { card, method, text }) {
    if (!card) return;
    store.secret(state, seat).offer = card;
    if (text) words.log(state, 'pitch', { seat, text });
    declare(state, sellUnseen, seat, { term: `method/${method}` });
  },
});

export const blackMarket: Power = {
  reactions: {
    phaseOpened(state, { phase }) {
      if (phase === 'bidding') askChoice(state, offer, RICHESE);
    },
  },
};
