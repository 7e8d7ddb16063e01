// The facts that have parts of their own: a battle plan, a claim under Truthtrance, and the terms of a deal.
import type { Plan } from '../battle/battle.js';
import type { DealTerm } from '../deals/terms.js';
import type { Claim, Condition } from '../truthtrance/claims.js';
import type { Facts } from './facts.js';

export interface Speaker {
  say(key: string, facts?: Facts): string;
  list(items: string[], word?: 'and' | 'or'): string;
}

function planInWords(plan: Plan, { say, list }: Speaker): string {
  const { leader, companion, weapon, defense, dial, spice, bankerSpice } = plan;
  const parts = [
    say(leader ? `leader/${leader}` : 'word/no-leader'),
    companion && say(`leader/${companion}`),
    ...[weapon, defense].map((card) => card && say(`card/${card}`)),
    say('word/plan-dial', { dial } as Facts),
    spice && say('word/plan-spice', { amount: spice }),
    bankerSpice && say('word/plan-banker', { amount: bankerSpice }),
  ];
  return list(parts.filter((part) => typeof part === 'string'));
}

function conditionInWords(condition: Condition, { say }: Speaker): string {
  const facts = { ...condition } as Facts;
  if ('kind' in condition) facts.term = `card-kind/${condition.kind}`;
  if ('faction' in condition) facts.other = condition.faction;
  if ('atLeast' in condition) facts.count = condition.atLeast;
  return say(`claim/${condition.is}`, facts);
}

function claimInWords(claim: Claim, speaker: Speaker): string {
  if ('is' in claim) return conditionInWords(claim, speaker);
  const parts = claim.of.map((part) =>
    'is' in part ? claimInWords(part, speaker) : `(${claimInWords(part, speaker)})`,
  );
  return speaker.list(parts, claim.join);
}

function termInWords(term: DealTerm, { say }: Speaker): string {
  const facts = { ...term, seat: term.by ?? 'anyone' } as Facts;
  if ('kind' in term) facts.term = `card-kind/${term.kind}`;
  if ('atLeast' in term) facts.forces = { normal: term.atLeast };
  if ('atMost' in term) facts.count = term.atMost;
  const sort = 'what' in term ? term.what : term.will === 'stay-out' && (term.until ?? 'turn');
  return say(`term/${term.will}${sort ? `.${sort}` : ''}`, facts);
}

/** By the name of the fact. */
export const CLAUSES = {
  plan: planInWords,
  claim: claimInWords,
  terms: (terms: DealTerm[], speaker: Speaker): string => speaker.list(terms.map((term) => termInWords(term, speaker))),
};
