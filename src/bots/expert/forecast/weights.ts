// Fitted to played games by `scripts/fit.ts`, and read by `merit.ts`. All are in points, but for `income`, which is
// in spice, and `ownPart` and `allyPart`, which are fractions.
import type { FactionId } from '../../../engine/ids.js';

export const WEIGHTS = {
  stronghold: -1.93,
  strongholdByTurn: 0.55,
  garrison: 1.45,
  city: -1.41,
  flying: 0.19,
  force: 1.36,
  advisor: 1.67,
  reserves: 8.99,
  returning: 0.19,
  basicSpice: 21.65,
  advancedSpice: 20.52,
  wealth: 1.57,
  income: 6.42,
  weapon: 5.42,
  otherWeapon: 4.58,
  sureWeapon: 3.04,
  defense: 3.38,
  otherDefense: 5.13,
  copy: 1.08,
  special: 2.95,
  junk: -0.52,
  firstLeader: 1.06,
  nextLeaders: 1.26,
  lastLeaders: 0.55,
  skill: 10.96,
  brink: 4.24,
  near: -2.22,
  pair: 6.09,
  pairBrink: 4.5,
  pairNear: -0.18,
  ownPart: 0.68,
  allyPart: 0.38,
  stalemate: 80.64,
  time: 34.73,
};

/** What each faction's advantages are worth: to itself under each set of rules, and to its ally. */
export const EDGES: Partial<Record<FactionId, { basic: number; advanced: number; partner: number }>> = {
  atreides: { basic: 0.55, advanced: 1.45, partner: 2.31 },
  'bene-gesserit': { basic: 5.38, advanced: 7.6, partner: 1.57 },
  emperor: { basic: -3.37, advanced: -2.89, partner: 4.7 },
  fremen: { basic: -12.23, advanced: -5.87, partner: -2.65 },
  guild: { basic: 15.61, advanced: 12.5, partner: -4.9 },
  harkonnen: { basic: 1.39, advanced: 1.05, partner: -0.63 },
};
