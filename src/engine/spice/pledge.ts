import * as v from 'valibot';
import { spiceToSpare } from '../commitments/commitments.js';
import type { FactionId } from '../ids.js';
import { isAnyTime } from '../interrupts/stack.js';
import type { Power } from '../powers/power.js';
import { defineQuestion, field, schema } from '../prompts/question.js';
import { allyOf, withAlly } from '../seating.js';
import { type Known, secretsOf, type State } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { setPledge } from './bill.js';
import { spendable } from './ledger.js';

const words = defineWords('pledge', {
  made: ['alliance.pledge', 'The pledge of {seat} to {other} now stands at {amount} spice.'],
  'too-much': ['alliance.pledge', 'You can pledge at most {limit} spice, not {amount}.'],
  promised: ['card.truthtrance-release', 'Your promise leaves you at most {limit} spice to pledge, not {amount}.'],
  'in-use': [
    'alliance.pledge',
    '{limit} spice of your pledge back your ally’s bid or shipment, and cannot be withdrawn.',
  ],
});

const inUse = (known: Known, seat: FactionId): number => secretsOf(known, seat).reserved.backing ?? 0;

/** The ally may spend a pledge at any time, so it cannot hold spice that a promise needs. */
const mostToPledge = (known: Known, seat: FactionId): number =>
  spiceToSpare(known, seat, spendable(known, seat)) + inUse(known, seat);

/** Spending pledged spice withdraws it, so that what an ally sees pledged is always really there. */
export function trimPledges(state: State): void {
  for (const seat of state.options.factions) {
    const { pledged } = state.secrets[seat];
    if (pledged > 0) setPledge(state, seat, Math.min(pledged, mostToPledge(state, seat)));
  }
}

const pledge = defineQuestion({
  kind: 'pledge',
  rule: 'alliance.pledge',
  isEndless: true,
  words: {
    title: 'Pledge spice to {other}',
    help: 'Your ally may put it toward cards or a shipment in this phase. Only the two of you know. Your pledge now: {amount}.',
    amount: 'Pledge in all',
  },
  schema: v.strictObject({ amount: schema.whole }),
  concerns: (table, seat) =>
    (table.phase === 'bidding' || table.phase === 'shipment') && allyOf(table, seat) !== null && isAnyTime(table),
  isOpen: (known, seat) => spendable(known, seat) > 0,
  facts: (known, seat) => ({ other: allyOf(known, seat)!, amount: secretsOf(known, seat).pledged }),
  fields: (known, seat) => field.number('amount', inUse(known, seat), mostToPledge(known, seat)),
  quote(known, seat, { amount }) {
    const [least, most] = [inUse(known, seat), mostToPledge(known, seat)];
    if (amount < least) return words.refuse('in-use', { limit: least });
    if (amount <= most) return { ok: true, cost: amount - least };
    return words.refuse(amount > spendable(known, seat) + least ? 'too-much' : 'promised', { amount, limit: most });
  },
  audience: withAlly,
  apply(state, seat, { amount }) {
    setPledge(state, seat, amount);
    words.log(state, 'made', { seat, other: allyOf(state, seat)!, amount }, withAlly(state, seat));
  },
});

export const pledges: Power = { standing: [pledge] };
