import * as v from 'valibot';
import type { FactionId } from '../ids.js';
import { isAnyTime } from '../interrupts/stack.js';
import type { Modifiers } from '../powers/modifiers.js';
import { modified, type Power } from '../powers/power.js';
import { defineQuestion, field, schema } from '../prompts/question.js';
import { allyOf, othersThan } from '../seating.js';
import type { Known, Table } from '../state.js';
import { defineWords, type Refused } from '../words/catalogue.js';
import { pay, refuseCost, spendable } from './ledger.js';

const LONGEST_DEAL = 500;

const words = defineWords('bribe', {
  when: ['bribe.delay', 'The spice waits in front of their shield until the Mentat Pause.'],
  paid: ['bribe.delay', '{seat} bribed {other} with {amount} spice, which waits until the Mentat Pause.', 'spent'],
  deal: ['bribe.deal', '{seat} stated a deal with {other}: “{text}”'],
  nobody: ['bribe.pay', 'A deal is made with another player at this table.'],
  ally: ['alliance.separate', 'Allies cannot hand each other spice.'],
  empty: ['bribe.deal', 'Pay at least 1 spice, or state the words of a deal.'],
});

const rivalsOf = (table: Table, seat: FactionId): FactionId[] =>
  othersThan(table, seat).filter((other) => other !== allyOf(table, seat));

const barToBribes = (known: Known): Refused | null => modified(known, 'bribeRefusal', null, {});

export const bribeTerms = (known: Known): Modifiers['bribeTerms'][0] =>
  modified(known, 'bribeTerms', { accountOf: (seat) => `front:${seat}`, words }, {});

const bribe = defineQuestion({
  kind: 'bribe',
  rule: 'bribe.pay',
  isEndless: true,
  words: {
    title: 'Bribe or deal',
    help: 'Everyone reads the words; keeping them is up to the players.',
    to: 'To',
    amount: 'Spice',
    text: 'The deal',
  },
  schema: v.strictObject({
    to: schema.faction,
    amount: v.optional(schema.whole, 0),
    text: v.optional(v.pipe(v.string(), v.trim(), v.maxLength(LONGEST_DEAL)), ''),
  }),
  concerns: isAnyTime,
  notes: (known) => [barToBribes(known)?.why ?? bribeTerms(known).words.say('when')],
  *fields(known, seat) {
    const to = yield* field.choice('to', 'faction', [...rivalsOf(known, seat), ...othersThan(known, seat)]);
    yield* field.number('amount', 0, to === allyOf(known, seat) || barToBribes(known) ? 0 : spendable(known, seat));
    yield* field.text('text', LONGEST_DEAL);
  },
  quote(known, seat, { to, amount, text }) {
    if (!othersThan(known, seat).includes(to)) return words.refuse('nobody');
    if (amount === 0 && text === '') return words.refuse('empty');
    if (amount > 0 && to === allyOf(known, seat)) return words.refuse('ally');
    const legs = amount > 0 ? [{ from: seat, to: bribeTerms(known).accountOf(to), amount, reason: 'bribe' }] : [];
    return (
      (amount > 0 ? barToBribes(known) : null) ?? refuseCost(known, seat, amount) ?? { ok: true, cost: amount, legs }
    );
  },
  apply(state, seat, { to, amount, text }) {
    const terms = bribeTerms(state);
    pay(state, seat, terms.accountOf(to), amount, 'bribe');
    if (amount > 0) terms.words.log(state, 'paid', { seat, other: to, amount });
    if (text) words.log(state, 'deal', { seat, other: to, text });
  },
});

export const bribes: Power = { standing: [bribe] };
