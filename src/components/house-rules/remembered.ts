// The house rules that were last chosen in this browser.
import * as v from 'valibot';
import { type HouseTerms, houseTermsOf } from '../../engine/packs/house-rules.js';
import { OPTIONS } from '../../engine/setup/options.js';

const KEY = 'dune-table/house-rules';

/** The ids can be checked only once the rules have come. */
const stored = v.object({
  houseRules: v.optional(v.array(v.string())),
  handicaps: OPTIONS.handicaps,
  strongholdsToWin: OPTIONS.strongholdsToWin,
});

export function rememberedTerms(): HouseTerms {
  try {
    return houseTermsOf(v.parse(stored, JSON.parse(localStorage.getItem(KEY) ?? '{}')));
  } catch {
    return {};
  }
}

export function rememberTerms(terms: HouseTerms): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(terms));
  } catch {
    // Where storage is blocked, they hold until the page is left.
  }
}
