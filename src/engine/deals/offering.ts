// Making an offer, and taking it back.
import * as v from 'valibot';
import type { FactionId } from '../ids.js';
import { isAnyTime } from '../interrupts/stack.js';
import { defineQuestion, field, type Quoted, schema } from '../prompts/question.js';
import { allyOf, othersThan } from '../seating.js';
import { bribeLegs, bribeTerms, payBribe, refuseBribe } from '../spice/bribe.js';
import { refuseCost, spendable } from '../spice/ledger.js';
import type { Known, State, Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { paidBy, refuseOwnTerms, refuseTerms } from './checks.js';
import { closeOffer, offerOf, openOffer, takersOf, withoutLastOffer } from './offers.js';
import { dealTerm, MOST_TERMS, type Proposal, takenBy } from './terms.js';

const LONGEST_WORDS = 500;

const words = defineWords('offer', {
  made: ['bribe.offer', '{seat} offered {other} a deal: {terms}.', 'expected'],
  'to-all': ['bribe.offer', '{seat} offered everyone a deal: {terms}.'],
  countered: ['bribe.offer', '{seat} offered {other} other terms: {terms}.', 'expected'],
  stranger: ['bribe.offer', 'Each term is for you, or for whoever accepts.'],
  withdrawn: ['bribe.offer', '{seat} withdrew an offer.'],
});

const bribeWords = defineWords('bribe', {
  deal: ['bribe.words', '{seat} to {other}, in words that are not enforced: “{text}”', 'expected'],
  'to-all': ['bribe.words', '{seat} to everyone, in words that are not enforced: “{text}”'],
  nobody: ['bribe.pay', 'A deal is made with another player at this table.'],
  empty: ['bribe.deal', 'A deal needs some spice, a term or some words.'],
});

const freeWords = v.optional(v.pipe(v.string(), v.trim(), v.maxLength(LONGEST_WORDS)), '');

export const PROPOSAL = { terms: v.optional(v.pipe(v.array(dealTerm), v.maxLength(MOST_TERMS)), []), text: freeWords };

export const PROPOSAL_WORDS = { terms: 'Terms', text: 'Other words, which are not enforced' };

export function* proposalFields(): field.Fields {
  yield* field.terms('terms', MOST_TERMS);
  yield* field.text('text', LONGEST_WORDS);
}

/** In an offer to one player, a term that names nobody is theirs. */
const addressed = ({ terms, text }: Proposal, to: FactionId | null): Proposal => ({
  terms: to ? takenBy(terms, to) : terms,
  text,
});

export function quoteOffer(known: Known, seat: FactionId, to: FactionId | null, { terms, text }: Proposal): Quoted {
  const others = othersThan(known, seat);
  if (to && !others.includes(to)) return bribeWords.refuse('nobody');
  if (terms.length === 0 && !text) return bribeWords.refuse('empty');
  const taker = to ?? takersOf(known, seat, terms)[0] ?? others[0]!;
  if (terms.some(({ by }) => by && by !== seat && by !== to)) return words.refuse('stranger');
  return (
    refuseTerms(known, takenBy(terms, taker), [seat, taker]) ??
    refuseOwnTerms(withoutLastOffer(known, seat, to), seat, terms) ?? { ok: true, cost: paidBy(terms, seat) }
  );
}

export function makeOffer(
  state: State,
  seat: FactionId,
  to: FactionId | null,
  given: Proposal,
  isCounter = false,
): void {
  const { terms, text } = addressed(given, to);
  const between = { seat, ...(to && { other: to }) };
  if (terms.length > 0) words.log(state, isCounter ? 'countered' : to ? 'made' : 'to-all', { ...between, terms });
  if (text) bribeWords.log(state, to ? 'deal' : 'to-all', { ...between, text });
  openOffer(state, seat, to, { terms, text }, isCounter);
}

/** An ally is the least likely to be dealt with. */
const rivalsFirst = (table: Table, seat: FactionId): FactionId[] =>
  othersThan(table, seat).sort((a, b) => Number(a === allyOf(table, seat)) - Number(b === allyOf(table, seat)));

export const offerDeal = defineQuestion({
  kind: 'offer-deal',
  rule: 'bribe.offer',
  isEndless: true,
  words: {
    title: 'Offer a deal',
    help: 'Everyone sees the terms. Once they are accepted, the game holds you both to them.',
    to: 'To',
    'to.none': 'Everyone',
    'reply.play': 'Offer it',
    ...PROPOSAL_WORDS,
  },
  schema: v.strictObject({ to: schema.maybe(schema.faction), ...PROPOSAL }),
  concerns: isAnyTime,
  *fields(known, seat) {
    yield* field.choice('to', 'faction', [...rivalsFirst(known, seat), null]);
    yield* proposalFields();
  },
  quote: (known, seat, { to, ...proposal }) => quoteOffer(known, seat, to, proposal),
  apply: (state, seat, { to, ...proposal }) => makeOffer(state, seat, to, proposal),
});

export const withdrawOffer = defineQuestion({
  kind: 'withdraw-offer',
  rule: 'bribe.offer',
  words: { title: 'Withdraw' },
  subjects: ({ offers }, seat) => Object.values(offers).flatMap(({ id, from }) => (from === seat ? { deal: id } : [])),
  concerns: isAnyTime,
  apply(state, seat, _, { deal }) {
    closeOffer(state, offerOf(state, deal));
    words.log(state, 'withdrawn', { seat });
  },
});

/** Spice with nothing asked in return that the game could enforce. */
export const bribe = defineQuestion({
  kind: 'bribe',
  rule: 'bribe.pay',
  isEndless: true,
  words: {
    title: 'Pay a bribe',
    help: 'The spice is paid now. Words are not enforced, and a bot cannot read them: to be sure, offer a deal.',
    to: 'To',
    amount: 'Spice',
    text: 'What it is for',
  },
  schema: v.strictObject({ to: schema.faction, amount: v.optional(schema.whole, 0), text: freeWords }),
  concerns: isAnyTime,
  notes: (known, seat) => [refuseBribe(known, seat, seat)?.why ?? bribeTerms(known).words.say('when')],
  *fields(known, seat) {
    const to = yield* field.choice('to', 'faction', rivalsFirst(known, seat));
    yield* field.number('amount', 0, refuseBribe(known, seat, to) ? 0 : spendable(known, seat));
    yield* field.text('text', LONGEST_WORDS);
  },
  quote(known, seat, { to, amount, text }) {
    if (!othersThan(known, seat).includes(to)) return bribeWords.refuse('nobody');
    if (amount === 0) return text ? { ok: true } : bribeWords.refuse('empty');
    const legs = bribeLegs(known, seat, to, amount);
    return refuseBribe(known, seat, to) ?? refuseCost(known, seat, amount) ?? { ok: true, cost: amount, legs };
  },
  apply(state, seat, { to, amount, text }) {
    payBribe(state, seat, to, amount);
    if (text) makeOffer(state, seat, to, { terms: [], text });
  },
});
