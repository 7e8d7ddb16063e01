import type { Rules } from '../../../engine/powers/power.js';
import { freeEntry } from './free-entry.js';
import { greatMaker } from './great-maker.js';
import { ornithopterToken } from './ornithopter.js';
import { cistern } from './sites/cistern.js';
import { jacurutu } from './sites/jacurutu.js';
import { orgiz } from './sites/orgiz.js';
import { shrine } from './sites/shrine.js';
import { testingStation } from './sites/testing-station.js';
import { tokens } from './tokens.js';

export const rules: Rules = {
  // Sandtrout comes before the Great Maker, and free entry before the mobile stronghold's move.
  tokens: [greatMaker, freeEntry, jacurutu],
  // The token's range takes the place of any that an advantage gives.
  worlds: [cistern, tokens, ornithopterToken, orgiz, testingStation, shrine],
};
