// House rules, as far as the core knows them: powers that a game has only if its options ask for them.
import type { CardId, FactionId, RuleId } from '../ids.js';
import type { Power } from '../powers/power.js';
import type { Options, Table } from '../state.js';
import type { Sentence } from '../words/facts.js';
import { loadedFaces } from './faces.js';

/** The options by which a group departs from the printed game. */
export const HOUSE_OPTIONS = ['houseRules', 'handicaps', 'strongholdsToWin'] as const;

export type HouseTerms = Pick<Options, (typeof HOUSE_OPTIONS)[number]>;

/** It needs no pack, and counts a table's handicaps as one. */
export const countHouseRules = ({ houseRules = [], handicaps, strongholdsToWin }: HouseTerms): number =>
  houseRules.length + (handicaps ? 1 : 0) + (strongholdsToWin ? 1 : 0);

export interface HouseRule extends Power {
  /** Its text in `docs/rules/` has the id `house.` and this. */
  id: string;
  name: string;
  blurb: string;
  /** The printed rules that it changes, which the guide marks. */
  replaces: RuleId[];
  /** The option that switches it on, where `houseRules` does not. */
  option?: 'handicaps' | 'strongholdsToWin';
  /** The faction that it is about. */
  faction?: FactionId;
  /** The house rules that it contradicts. */
  excludes?: string[];
  /** More copies of treachery cards. */
  cards?: Record<CardId, number>;
  /** What its option says, and how things stand with it once there is a game. */
  details?(terms: HouseTerms, table?: Table): Sentence[];
  /** What is wrong with its option. */
  flaw?(terms: HouseTerms, factions: readonly FactionId[]): string | undefined;
}

export const allHouseRules = (): HouseRule[] => loadedFaces('rules').flatMap(({ house = [] }) => house);

/** Those that `houseRules` can name. */
export const listedHouseRules = (): HouseRule[] => allHouseRules().filter(({ option }) => !option);

export const isAgreed = ({ id, option }: HouseRule, terms: HouseTerms): boolean =>
  option ? terms[option] !== undefined : (terms.houseRules?.includes(id) ?? false);

export const houseRulesOf = (terms: HouseTerms): HouseRule[] => allHouseRules().filter((rule) => isAgreed(rule, terms));

export const contradict = (one: HouseRule, other: HouseRule): boolean =>
  Boolean(one.excludes?.includes(other.id) || other.excludes?.includes(one.id));

/** The terms alone, in one form, and without what says nothing. So the same game has the same options. */
export function houseTermsOf({ houseRules = [], handicaps = {}, strongholdsToWin }: HouseTerms): HouseTerms {
  const given = Object.entries(handicaps).filter(([, each]) => Object.values(each).some((n) => n !== undefined));
  return JSON.parse(
    JSON.stringify({
      houseRules: houseRules.length > 0 ? [...new Set(houseRules)].sort() : undefined,
      handicaps: given.length > 0 ? Object.fromEntries(given) : undefined,
      strongholdsToWin,
    }),
  );
}

/** Why these factions cannot play by these terms, and the option at fault. */
export function clashIn(terms: HouseTerms & { factions: readonly FactionId[] }): [field: string, cause: string] | void {
  const agreed = houseRulesOf(terms);
  for (const rule of agreed) {
    const other = agreed.find((each) => contradict(rule, each));
    const isAbsent = rule.faction && !terms.factions.includes(rule.faction);
    const cause =
      (other && `"${rule.id}" and "${other.id}" contradict each other`) ??
      (isAbsent ? `"${rule.id}" needs "${rule.faction}" among the factions` : rule.flaw?.(terms, terms.factions));
    if (cause) return [rule.option ?? 'houseRules', cause];
  }
}
