import * as v from 'valibot';
import { holdsCards, receive, takeUnseen } from '../../../engine/cards/hand.js';
import { declare, defineAdvantage } from '../../../engine/interrupts/advantage.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { without } from '../../../engine/lists.js';
import { isMarked, mark } from '../../../engine/marks.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { secretsOf } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { IXIANS, store } from './store.js';

const USED = 'technology';

const words = defineWords('technology', {
  swapped: ['ixians.technology.secret', '{seat} took the card at auction, and put up one from the hand.'],
  gone: ['karama.redo', 'The card that {seat} meant to put up had been played, so nothing was swapped.'],
  'not-held': ['ixians.technology.swap', 'You do not hold {card}.'],
});

const swap = defineAdvantage({
  id: 'karama.ixians.technology',
  words: {
    name: 'the swap of the card at auction',
    declared: '{seat} chose to swap the card at auction for one from the hand.',
    cancelling: 'Cancelled, both cards stay where they are, and there is no other swap in this phase.',
  },
  use(state, { seat }) {
    const [{ hand, seen }, secret] = [state.secrets[seat], store.secret(state, seat)];
    const card = secret.card!;
    secret.card = null;
    if (!hand.includes(card)) return words.log(state, 'gone', { seat });
    const [taken, ...row] = state.hidden.auctionRow;
    state.hidden.auctionRow = [card, ...row];
    takeUnseen(state, seat, [card]);
    seen.auctionCard = card;
    if (secret.shown.length > 0) secret.shown = [...without(secret.shown, [taken!]), card].sort();
    words.log(state, 'swapped', { seat });
    receive(state, seat, taken!);
  },
  cancel(state, { seat }) {
    store.secret(state, seat).card = null;
  },
});

const offer = defineQuestion({
  kind: 'swap-card',
  rule: 'ixians.technology.swap',
  words: {
    title: 'Swap the card at auction?',
    help: 'Once in each Bidding phase, you may take it unseen and put up one of your own.',
    card: 'Put up',
  },
  schema: v.strictObject({ card: schema.maybe(schema.card) }),
  concerns: (table, seat) => holdsCards(table, seat) && !isMarked(table, USED, seat),
  fields: (known, seat) => field.choice('card', 'card', [null, ...secretsOf(known, seat).hand]),
  quote(known, seat, { card }) {
    if (!card) return ACCEPTED;
    return secretsOf(known, seat).hand.includes(card)
      ? { ok: true, cards: [card] }
      : words.refuse('not-held', { card });
  },
  apply(state, seat, { card }) {
    if (!card) return;
    mark(state, USED, seat, 'phase');
    store.secret(state, seat).card = card;
    declare(state, swap, seat);
  },
});

export const technology: Power = { reactions: { cardDue: (state) => askChoice(state, offer, IXIANS) } };
