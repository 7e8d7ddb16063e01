import { html, nothing } from 'lit';
import { countHouseRules, type HouseTerms } from '../../engine/packs/house-rules.js';
import type { Words } from '../words/words.js';
import { withHouseRules } from './fetching.js';

/** What a room has agreed, for those who have yet to sit down. */
export const agreedFold = (terms: HouseTerms, words: Words): unknown =>
  countHouseRules(terms) > 0
    ? html`<details open>
        <summary>${words.ui('house-rules.count', { count: countHouseRules(terms) })}</summary>
        ${withHouseRules(words, ({ agreedList }) => agreedList(terms, words))}
      </details>`
    : nothing;
