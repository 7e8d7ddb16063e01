import * as v from 'valibot';
import { begin, defineProcedure } from '../../../../engine/interrupts/procedure.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import { without } from '../../../../engine/lists.js';
import type { Power } from '../../../../engine/powers/power.js';
import { warnedIfLastTurn } from '../../../../engine/prompts/futile.js';
import { ACCEPTED, defineQuestion, field } from '../../../../engine/prompts/question.js';
import { stormOrder } from '../../../../engine/seating.js';
import { pay, refuseCost } from '../../../../engine/spice/ledger.js';
import type { State } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { MORITANI, store } from '../store.js';

const RULE = 'moritani.terror.extortion.buy-off';
const [TAKINGS, RANSOM] = [5, 3];

const words = defineWords('extortion', {
  taken: ['moritani.terror.extortion', 'Extortion put {amount} spice in front of the shield of {seat}.'],
  paid: [RULE, '{seat} paid {other} {amount} spice, and Extortion left the game.', 'given'],
  returned: [RULE, 'Nobody paid, and Extortion went back to the supply of {seat}.'],
});

export function extort(state: State): void {
  store.table(state).isExtorting = true;
  words.log(state, 'taken', { seat: MORITANI, amount: TAKINGS });
  pay(state, 'bank', `front:${MORITANI}`, TAKINGS, 'extortion');
}

const buyOff = defineQuestion({
  kind: 'extortion',
  rule: RULE,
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

const demand = defineProcedure({
  id: 'extortion',
  words: ['Extortion', RULE, 'The rivals may pay to be rid of the Extortion token.'],
  steps: {
    asking: {
      words: ['Who pays?', RULE, 'Each is asked in storm order, until one pays.'],
      does(state) {
        for (const seat of without(stormOrder(state), [MORITANI])) askChoice(state, buyOff, seat);
      },
      then: [['returned', (state) => store.table(state).isExtorting], 'paid'],
    },
    returned: {
      words: ['Nobody paid', RULE, 'The token goes back to the supply.'],
      does(state, { seat }) {
        const table = store.table(state);
        [table.isExtorting, table.revealed] = [false, without(table.revealed, ['extortion'])];
        words.log(state, 'returned', { seat });
      },
    },
    paid: { words: ['Paid off', RULE, 'The token has left the game.'] },
  },
});

export const extortion: Power = {
  procedures: [demand],
  reactions: {
    mentatPause: {
      debts(state) {
        if (store.table(state).isExtorting) begin(state, demand, MORITANI);
      },
    },
  },
};
