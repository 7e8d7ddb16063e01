// What is believed of each weight before any game is read, in points. The fit always starts from here.
import { isCard } from '../../src/engine/cards/faces.js';
import { FACTIONS } from '../../src/engine/packs/box.js';

interface Prior {
  mean: number;
  doubt: number;
  /** The contexts in which it may differ, and what is believed of the difference, with half the doubt. */
  also?: Record<string, number>;
}

const prior = (mean: number, doubt: number, also?: Prior['also']): Prior => ({ mean, doubt, also });

const everyFaction = (means: Record<string, number>): Record<string, number> => ({
  ...Object.fromEntries(FACTIONS.map((faction) => [faction, 0])),
  ...means,
});

const LATE = { late: 0 };
const BY_GAME = { late: 0, advanced: 0 };

export const PRIORS: Partial<Record<string, Prior>> = {
  faction: prior(0, 14, everyFaction({ guild: 10, fremen: -7, 'bene-gesserit': 5 })),
  asAlly: prior(0, 6, everyFaction({})),
  strongholds: prior(1, 1.5, { late: 3, advanced: 0.5 }),
  garrisons: prior(1.2, 0.4, LATE),
  city: prior(1.5, 1.5, LATE),
  garrisoned: prior(1.3, 0.15, BY_GAME),
  afield: prior(1.2, 0.12, BY_GAME),
  poised: prior(0.2, 0.15),
  advisors: prior(1.4, 0.3),
  elites: prior(0.8, 0.4, { ixians: 0.5 }),
  exposed: prior(-1, 0.1),
  wormBait: prior(-1, 0.1, { fremen: 1.2 }),
  reserves: prior(7.5, 1, { ...BY_GAME, fremen: 0 }),
  returning: prior(0.2, 0.2, LATE),
  strike: prior(2, 1.5, LATE),
  comfort: prior(17, 5, { ...BY_GAME, ...everyFaction({ emperor: -6, guild: -3, fremen: -2, choam: -5 }) }),
  wealth: prior(1.5, 0.7, BY_GAME),
  waitingSpice: prior(0.7, 0.1),
  leftover: prior(0.25, 0.12),
  holdings: prior(0.7, 0.3),
  assets: prior(0.8, 0.2),
  weapon: prior(5.4, 1.5, LATE),
  otherWeapons: prior(4.2, 1.3),
  sureWeapons: prior(2, 1.5),
  defense: prior(3.8, 1.5, LATE),
  otherDefenses: prior(4.2, 1.3),
  copies: prior(1, 0.7),
  specials: prior(3.5, 1),
  standIns: prior(2.5, 1),
  junk: prior(-0.3, 0.5, { choam: 2 }),
  fullHand: prior(-0.7, 0.5),
  firstLeader: prior(1.2, 0.4),
  nextLeaders: prior(1.1, 0.3, LATE),
  lastLeaders: prior(0.5, 0.25),
  anyLeader: prior(3, 2),
  traitors: prior(0.4, 0.2),
  lateness: prior(3, 3, LATE),
  heir: prior(40, 30),
  heirSoon: prior(20, 30),
  coheir: prior(-8, 6, LATE),
  alliance: prior(3, 6, LATE),
  brink: prior(4, 3, LATE),
  near: prior(0, 0.7),
  alliedBrink: prior(4.5, 3, LATE),
  alliedNear: prior(0, 0.7),
};

/** A special card or a pack's asset has a weight of its own, beside the one that it shares with its kind. */
export const priorOf = (feature: string): Prior => PRIORS[feature] ?? prior(0, isCard(feature) ? 0.7 : 0.25);
