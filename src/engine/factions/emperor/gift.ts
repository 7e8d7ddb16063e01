import * as v from 'valibot';
import { declare, defineAdvantage, isCancelled } from '../../interrupts/advantage.js';
import { isAnyTime } from '../../interrupts/stack.js';
import type { Power } from '../../powers/power.js';
import { defineQuestion, field, schema } from '../../prompts/question.js';
import { allyOf } from '../../seating.js';
import { pay, refuseCost, reserve, spendable, unreserve } from '../../spice/ledger.js';
import { secretsOf } from '../../state.js';
import { defineWords } from '../../words/catalogue.js';

const words = defineWords('gift', {
  given: ['emperor.gift', '{seat} gave {other} {amount} spice.', 'given'],
  empty: ['emperor.gift', 'A gift is at least 1 spice.'],
});

// The amount is secret, so it waits among the giver's reserved spice and not in the window.
const giveSpice = defineAdvantage({
  id: 'karama.emperor-gift',
  lasts: 'phase',
  words: {
    name: 'a gift of spice',
    declared: '{seat} declared a gift of spice to {other}.',
    cancelling: 'Cancelled, no spice changes hands, and no gift can be made until the next phase.',
  },
  use(state, { seat, about: { other } }) {
    const amount = unreserve(state, seat, 'gift');
    words.log(state, 'given', { seat, other, amount }, [seat, other!]);
    pay(state, seat, other!, amount, 'gift');
  },
  cancel: (state, { seat }) => void unreserve(state, seat, 'gift'),
});

const give = defineQuestion({
  kind: 'gift',
  rule: 'emperor.gift',
  words: {
    title: 'Give spice to {other}',
    help: 'Your ally can spend it at once. Only the two of you know how much.',
    amount: 'Spice',
  },
  schema: v.strictObject({ amount: schema.whole }),
  concerns: (table, seat) =>
    seat === 'emperor' && allyOf(table, seat) !== null && isAnyTime(table) && !isCancelled(table, giveSpice, seat),
  isOpen: (known, seat) => spendable(known, seat) > 0 && !secretsOf(known, seat).reserved.gift,
  facts: (known, seat) => ({ other: allyOf(known, seat)! }),
  fields: (known, seat) => field.number('amount', 1, spendable(known, seat)),
  quote(known, seat, { amount }) {
    if (amount === 0) return words.refuse('empty');
    return (
      refuseCost(known, seat, amount) ?? {
        ok: true,
        cost: amount,
        legs: [{ from: seat, to: allyOf(known, seat)!, amount, reason: 'gift' }],
      }
    );
  },
  apply(state, seat, { amount }) {
    reserve(state, seat, 'gift', amount);
    declare(state, giveSpice, seat, { other: allyOf(state, seat)! });
  },
});

export const gift: Power = { standing: [give] };
