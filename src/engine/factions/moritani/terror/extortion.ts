import * as v from 'valibot';
import * as field from '../../../prompts/fields.js';
import { defineEffect } from '../../../interrupts/effect.js';
import { askChoice } from '../../../interrupts/stack.js';
import { without } from '../../../lists.js';
import type { Power } from '../../../powers/power.js';
import { warnedIfLastTurn } from '../../../prompts/futile.js';
import { ACCEPTED, defineQuestion } from '../../../prompts/question.js';
import { stormOrder } from '../../../seating.js';
import { pay, refuseCost } from '../../../spice/ledger.js';
import type { State } from '../../../state.js';
import { defineWords } from '../../../words/catalogue.js';
import { MORITANI, store } from '../store.js';

const [TAKINGS, RANSOM] = [5, 3];

const words = defineWords(
  'extortion',
  {
    taken: ['moritani.terror.extortion', 'Extortion put {amount} spice in front of the shield of {seat}.'],
    paid: ['moritani.terror.extortion.buy-off', '{seat} paid {other} {amount} spice, and Extortion left the game.'],
    returned: ['moritani.terror.extortion.buy-off', 'Nobody paid, and Extortion went back to the supply of {seat}.'],
  },
  { spent: ['paid'] },
);

export function extort(state: State): void {
  store.table(state).isExtorting = true;
  words.log(state, 'taken', { seat: MORITANI, amount: TAKINGS });
  pay(state, 'bank', `front:${MORITANI}`, TAKINGS, 'extortion');
}

const buyOff = defineQuestion({
  kind: 'extortion',
  rule: 'moritani.terror.extortion.buy-off',
  words: { title: 'Pay Moritani 3 spice?', help: 'If nobody pays, the Extortion token can be used again.', pay: 'Pay' },
  schema: v.strictObject({ pay: v.optional(v.boolean(), false) }),
  concerns: (table) => store.table(table).isExtorting,
  *fields(known, seat) {
    if (!refuseCost(known, seat, RANSOM)) yield* field.flag('pay');
  },
  quote: (known, seat, answer) =>
    answer.pay ? (refuseCost(known, seat, RANSOM) ?? { ...warnedIfLastTurn(known), cost: RANSOM }) : ACCEPTED,
  apply(state, seat, answer) {
    if (!answer.pay) return;
    store.table(state).isExtorting = false;
    words.log(state, 'paid', { seat, other: MORITANI, amount: RANSOM });
    pay(state, seat, MORITANI, RANSOM, 'extortion');
  },
});

const comeBack = defineEffect('moritani.terror.extortion.buy-off', (state, seat) => {
  const table = store.table(state);
  if (!table.isExtorting) return;
  [table.isExtorting, table.revealed] = [false, without(table.revealed, ['extortion'])];
  words.log(state, 'returned', { seat });
});

export const extortion: Power = {
  reactions: {
    waitingSpiceTaken(state) {
      if (!store.table(state).isExtorting) return;
      for (const seat of without(stormOrder(state), [MORITANI])) askChoice(state, buyOff, seat);
      comeBack(state, MORITANI);
    },
  },
};
