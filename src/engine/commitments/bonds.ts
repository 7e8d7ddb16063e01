// All that narrows a seat's later choices: its Truthtrance and Prescience answers, and the terms of its deals.
import { type Binding, bindingsOf, breachOf, isForThisBattle, neededFor, reminderOf } from '../deals/in-force.js';
import { isPlanTerm, type PlanTerm } from '../deals/terms.js';
import type { FactionId, TerritoryId } from '../ids.js';
import { type Commitment, type Known, secretsOf } from '../state.js';
import { defineWords, type Refused } from '../words/catalogue.js';
import type { Sentence } from '../words/facts.js';

const words = defineWords('commitment', {
  broken: ['card.truthtrance-promise', 'That would go against the answer that you gave.'],
});

/** A term for a battle that has not begun rests on the `hand`. */
export type PlanBond = Binding<PlanTerm> & { on: 'plan' | 'hand' };
export type GoingBond = Binding & { on: 'shipment'; territory: TerritoryId; needed: number };
export type Bond = Commitment | PlanBond | GoingBond;

/** Those of a deal are worked out from its terms, so they end when it does. */
export function bondsOf(known: Known, seat: FactionId): readonly Bond[] {
  const { commitments } = secretsOf(known, seat);
  const agreed = bindingsOf(known, seat).flatMap(({ deal, term }): Bond[] => {
    if (isPlanTerm(term)) return [{ deal, term, on: isForThisBattle(known, term) ? 'plan' : 'hand' }];
    if (term.will !== 'go') return [];
    return [{ deal, term, on: 'shipment', territory: term.territory, needed: neededFor(known, { deal, term }) }];
  });
  return agreed.length > 0 ? [...commitments, ...agreed] : commitments;
}

export const bondsOn = (known: Known, seat: FactionId, subject: Bond['on']): Bond[] =>
  bondsOf(known, seat).filter(({ on }) => on === subject);

export const promisesOn = (known: Known, seat: FactionId, subject: Bond['on']): Sentence[] =>
  bondsOn(known, seat, subject).flatMap((bond) =>
    'deal' in bond ? reminderOf(bond) : 'said' in bond ? bond.said : [],
  );

export function refuseFor(broken: Bond | undefined): Refused | null {
  if (!broken) return null;
  return 'deal' in broken ? breachOf(broken) : { ok: false, why: { ...words.say('broken'), rule: broken.rule } };
}
