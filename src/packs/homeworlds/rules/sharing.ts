// An occupier may pass what a world brings it to its ally.
import * as v from 'valibot';
import type { FactionId } from '../../../engine/ids.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { allyOf } from '../../../engine/seating.js';
import { pay, reserve, unreserve } from '../../../engine/spice/ledger.js';
import { type Known, secretsOf, type State } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';

const GAIN = 'world-gain';

const words = defineWords('sharing', {
  shared: ['homeworld.occupy.share', '{seat} passed {amount} of that spice to {other}.', 'given'],
  'too-much': ['homeworld.occupy.share', 'You can pass on at most the {limit} spice that you have just gained.'],
});

const gainOf = (known: Known, seat: FactionId): number => secretsOf(known, seat).reserved[GAIN] ?? 0;

const share = defineQuestion({
  kind: 'share-spice',
  rule: 'homeworld.occupy.share',
  words: {
    title: 'Share with {other}?',
    help: 'You may pass any of the {amount} spice that you have just gained from a world to your ally.',
    amount: 'Spice',
  },
  schema: v.strictObject({ amount: schema.whole }),
  indivisible: true,
  facts: (known, seat) => ({ amount: gainOf(known, seat) }),
  fields: (known, seat) => field.number('amount', 0, gainOf(known, seat)),
  quote: (known, seat, { amount }) =>
    amount > gainOf(known, seat)
      ? words.refuse('too-much', { limit: gainOf(known, seat) })
      : { ok: true, cost: amount },
  apply(state, seat, { amount }, { other }) {
    unreserve(state, seat, GAIN);
    if (amount > 0) words.log(state, 'shared', { seat, other, amount }, [seat, other!]);
    pay(state, seat, other!, amount, 'world-share');
  },
});

/** The gain can show how allies split a price, so it waits among the seat's reserved spice and not in the frame. */
export function offerShare(state: State, seat: FactionId, gained: number): void {
  const other = allyOf(state, seat);
  if (!other || gained === 0) return;
  reserve(state, seat, GAIN, gained);
  askChoice(state, share, seat, { other });
}
