// From a situation to the notation, in its one printed form.
import type { FactionId } from '../ids.js';
import { nameOf } from './heads.js';
import { writeItem } from './items.js';
import { pathOf, type Situation, valueAt } from './situation.js';
import { isPerFaction, type Row, type Term } from './term.js';
import { allTerms, FACTION_LIST, FORCES, SPICE } from './terms.js';

export function rowsIn(situation: Situation, term: Term, seat?: FactionId): Row[] {
  const value = valueAt(situation, pathOf(term.path, seat));
  return value === undefined || value === null ? [] : term.rowsOf(value as never);
}

const isGiven = (situation: Situation, { path }: Term, seat?: FactionId): boolean =>
  valueAt(situation, pathOf(path, seat)) !== undefined;

/** Nothing, if the situation does not have the term. */
export function clauseOf(situation: Situation, term: Term, seat?: FactionId): string[] {
  const itemsOf = (each: Term): string[] => rowsIn(situation, each, seat).map((row) => writeItem(row, each));
  const hasOwnClause = seat && isGiven(situation, FORCES, seat);
  if (term.isInline && hasOwnClause) return [];
  const beside = term === FORCES && hasOwnClause ? allTerms().filter(({ isInline }) => isInline) : [];
  const items = [
    ...itemsOf(term),
    ...beside.flatMap((each) => itemsOf(each).map((item) => `${item} ${each.words[0]}`)),
  ];
  const name = nameOf(term, seat);
  if (items.length === 0) return term.mayBeEmpty && isGiven(situation, term, seat) ? [`${name}: none`] : [];
  const isShort = term.isSingle && term.parts.length < 3;
  return [isShort ? `${name} ${items[0]}`.trim() : `${name}: ${items.join(', ')}`];
}

export function clausesOf(situation: Situation): string[] {
  const { factions } = situation;
  // The factions' own clauses show their order, if each has one.
  const isListed = !factions.every((seat) => isGiven(situation, FORCES, seat));
  const terms = allTerms().filter((term) => isListed || term !== FACTION_LIST);
  const general = terms.filter((term) => !isPerFaction(term));
  const clauses = (some: Term[], seat?: FactionId): string[] => some.flatMap((term) => clauseOf(situation, term, seat));
  return [
    ...clauses(general.slice(0, general.indexOf(SPICE))),
    ...factions.flatMap((seat) => clauses(terms.filter(isPerFaction), seat)),
    ...clauses(general.slice(general.indexOf(SPICE))),
  ];
}

export const writeNotation = (situation: Situation): string => clausesOf(situation).join('; ');
