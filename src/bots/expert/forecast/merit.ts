// What a faction's holdings are worth for the turns to come, in points. A point is about one spice to a player who has five.
// Each measure counts in proportion to its weight, and `weights.ts` has the weights as they best foretold played games.
import { type FactionId, type Phase, PHASES } from '../../../engine/ids.js';
import { CHARITY } from '../../../engine/spice/charity.js';
import { isAdvanced, type Table } from '../../../engine/state.js';
import { within } from '../curves.js';
import { memoised } from '../memoised.js';
import type { Camp } from './board.js';
import { LEANINGS } from './leanings.js';
import { WEIGHTS } from './weights.js';

/** A lead of so many points makes a faction's win e times as likely as another's. */
export const SCALE = 24;
/** How much of an ally's chance comes from its own merit, and how much from its partner's. */
export const PARTS = { own: 0.62, ally: 0.42 };
/** The purse at which spice has half of all the worth that it can have. */
const COMFORTABLE = 8;
/** What is left of the worth of spice that charity would make up. */
const BELOW_CHARITY = 0.15;
/** A force that will be revived free still takes the place of one that dies later. */
const AS_GOOD_AS_BACK = 0.4;

/** Things that a faction has, by name. */
export type Features = Record<string, number>;

/** What a faction is expected to have once this turn's battles are fought and its spice is collected. */
export class Tally {
  strongholds = 0;
  /** The square roots of its garrisons, summed. */
  garrisons = 0;
  city = 0;
  /** Its fighters in strongholds, elsewhere on the board, and of the latter those within a move of a stronghold. */
  garrisoned = 0;
  afield = 0;
  poised = 0;
  advisors = 0;
  elites = 0;
  /** The forces that it can expect to lose to the next storm, and to stand on a worm. */
  exposed = 0;
  wormBait = 0;
  reserves = 0;
  tanks = 0;
  spice = 0;
  /** Spice that lies under its forces after the collection. */
  leftover = 0;
  /** What the packs make of where it stands, in spice. */
  holdings = 0;
  /** For leaders and cards lost in battle, and for the spread of its battles' results. */
  points = 0;
  /** The battles that it must fight, and its forces in them. */
  battles = 0;
  engaged = 0;
  merit = 0;
}

/** The measures of a tally, each with what a hint calls it. */
export const OWN = {
  strongholds: 'ground',
  garrisons: 'ground',
  city: 'ground',
  garrisoned: 'forces',
  afield: 'forces',
  advisors: 'forces',
  elites: 'forces',
  reserves: 'forces',
  returning: 'forces',
  poised: 'reach',
  exposed: 'storm',
  wormBait: 'worm',
  comfort: 'spice',
  wealth: 'spice',
  strike: 'spice',
  leftover: 'spice',
  holdings: 'holdings',
} as const;

/** The measures of a side. */
export const SHARED = ['alliance', 'brink', 'near', 'alliedBrink', 'alliedNear'] as const;

export type Weights = Record<keyof typeof OWN | (typeof SHARED)[number] | 'leader' | 'card', number>;

/** `camp` gives what does not change within a turn. */
export function meritOf(tally: Tally, camp: Pick<Camp, 'fare' | 'freeRevivals'>, weights: Weights): number {
  const spice = Math.max(tally.spice, CHARITY + (tally.spice - CHARITY) * BELOW_CHARITY);
  const revived = Math.min(tally.tanks, camp.freeRevivals) * AS_GOOD_AS_BACK;
  const reserves = tally.reserves + revived;
  const shippable = camp.fare > 0 ? Math.min(reserves, spice / camp.fare) : reserves;
  return (
    tally.strongholds * weights.strongholds +
    tally.garrisons * weights.garrisons +
    tally.city * weights.city +
    tally.garrisoned * weights.garrisoned +
    tally.afield * weights.afield +
    tally.advisors * weights.advisors +
    tally.elites * weights.elites +
    Math.sqrt(reserves + 4) * weights.reserves +
    Math.min(tally.tanks - revived, camp.freeRevivals * 3) * weights.returning +
    tally.poised * weights.poised +
    tally.exposed * weights.exposed +
    tally.wormBait * weights.wormBait +
    (spice / (spice + COMFORTABLE)) * weights.comfort +
    Math.sqrt(spice + 3) * weights.wealth +
    Math.sqrt(shippable + 2) * weights.strike +
    tally.leftover * weights.leftover +
    tally.holdings * weights.holdings
  );
}

/** For a side that is `short` of so many strongholds. */
export function sideMeritOf(short: number, isAllied: boolean, weights: Weights): number {
  const [brink, near] = [within(0, 2 - short, 1), within(0, 3 - short, 1)];
  return isAllied
    ? weights.alliance + brink * weights.alliedBrink + near * weights.alliedNear
    : brink * weights.brink + near * weights.near;
}

export function weightOf(feature: string, contexts: Features): number {
  const parts = WEIGHTS[feature];
  let weight = LEANINGS[feature] ?? 0;
  for (const context in contexts) weight += contexts[context]! * (parts?.[context] ?? 0);
  return weight;
}

const NAMES = [...Object.keys(OWN), ...SHARED];

export const NO_WEIGHTS = Object.fromEntries([...NAMES, 'leader', 'card'].map((name) => [name, 0])) as Weights;

/** What things are worth to one faction at one time. */
export class Values {
  /** `leader` is for a point of a leader's strength, and `card` for a weapon or a defense. */
  readonly weights: Weights;
  readonly of: (feature: string) => number;

  constructor(readonly contexts: Features) {
    const of = (this.of = memoised((feature: string) => weightOf(feature, contexts)));
    const weights: Features = { ...NO_WEIGHTS };
    for (const name of NAMES) weights[name] = of(name);
    this.weights = Object.assign(weights, {
      leader: of('nextLeaders'),
      card: (of('weapon') + of('defense')) / 2,
    }) as Weights;
  }

  pointsFor(features: Features): number {
    let points = 0;
    for (const feature in features) points += features[feature]! * this.of(feature);
    return points;
  }
}

/** Whether this turn's shipments are still to begin. */
export const isEarlyIn = ({ phase }: Table): boolean => PHASES.indexOf(phase as Phase) < PHASES.indexOf('shipment');

const valuesIn = memoised((contexts: string) => new Values(JSON.parse(contexts) as Features));

/** A weight is the sum of its parts: one for any game, and others for a faction, the Advanced rules or a late turn. */
export function valuesFor(table: Table, faction: FactionId): Values {
  const late = (table.turn - Number(isEarlyIn(table))) / table.options.lastTurn;
  return valuesIn(`{"any":1,"${faction}":1,"advanced":${Number(isAdvanced(table))},"late":${late}}`);
}
