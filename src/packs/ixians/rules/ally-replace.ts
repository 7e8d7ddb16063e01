import * as v from 'valibot';
import { discard, drawCard, receive } from '../../../engine/cards/hand.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { declare, defineAdvantage } from '../../../engine/interrupts/advantage.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field } from '../../../engine/prompts/question.js';
import { allyOf } from '../../../engine/seating.js';
import { type Known, secretsOf, type State } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { IXIANS, store } from './store.js';

const words = defineWords('replace', {
  replaced: [
    'ixians.alliance.replace',
    '{seat} discarded {card}, the card just bought, and drew another.',
    'discarded',
  ],
  played: ['ixians.alliance.limits', 'The card that {seat} bought has been played, and cannot be replaced.'],
});

/** The card just bought, unless it has been played since. */
function boughtBy(known: Known, seat: FactionId): CardId | null {
  const { card } = store.secret(known, seat);
  return card && secretsOf(known, seat).hand.includes(card) ? card : null;
}

function forget(state: State, seat: FactionId): void {
  store.secret(state, seat).card = null;
}

const replace = defineAdvantage({
  id: 'karama.ixians.ally-replace',
  words: {
    name: 'a new card for the Ixians’ ally',
    declared: '{other} chose to replace the card just bought.',
    cancelling: 'Cancelled, they keep that card.',
  },
  use(state, { about }) {
    const seat = about.other!;
    const card = boughtBy(state, seat);
    forget(state, seat);
    if (!card) return words.log(state, 'played', { seat });
    discard(state, seat, card);
    words.log(state, 'replaced', { seat, card });
    receive(state, seat, drawCard(state)!);
  },
  cancel: (state, { about }) => forget(state, about.other!),
});

const offer = defineQuestion({
  kind: 'replace-card',
  rule: 'ixians.alliance.replace',
  words: {
    title: 'Replace {card}?',
    help: 'As the Ixians’ ally you may discard the card that you have just bought, and draw the top card of the deck.',
    replace: 'Replace it',
  },
  schema: v.strictObject({ replace: v.optional(v.boolean(), false) }),
  facts: (known, seat) => ({ card: store.secret(known, seat).card! }),
  *fields(known, seat) {
    if (boughtBy(known, seat)) yield* field.flag('replace');
  },
  fallback: () => ({ replace: false }),
  quote(known, seat, answer) {
    if (!answer.replace) return ACCEPTED;
    const card = boughtBy(known, seat);
    return card ? { ok: true, cards: [card] } : words.refuse('played', { seat });
  },
  apply: (state, seat, answer) =>
    answer.replace ? declare(state, replace, IXIANS, { other: seat }) : forget(state, seat),
});

export const allyReplace: Power = {
  reactions: {
    paymentHeld(state, { reason, buyer }) {
      if (reason === 'card' && allyOf(state, buyer) === IXIANS)
        store.secret(state, buyer).card = state.secrets[buyer].hand.at(-1)!;
    },
    cardBought: {
      replacing(state, { seat, isFinal }) {
        if (!isFinal && allyOf(state, seat) === IXIANS) askChoice(state, offer, seat);
      },
    },
  },
};
