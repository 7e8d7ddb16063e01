// A forecast taken apart, so that two courses can be compared piece by piece.
import { FORCES_PER_FACTION } from '../../../engine/factions/sheets.js';
import type { FactionId, TerritoryId } from '../../../engine/ids.js';
import { distinct } from '../../../engine/lists.js';
import { type Board, type Camp, campOf, Fate, fightersOn, type Ground, isSeveral } from '../forecast/board.js';
import type { Change } from '../forecast/changes.js';
import { assetsOf, leaderFeatures } from '../forecast/goods.js';
import { meritOf, NO_WEIGHTS, OWN, PARTS, SCALE, valuesFor } from '../forecast/merit.js';
import { shareOf } from '../forecast/share.js';
import { haulOf, laterShare } from '../forecast/tallies.js';
import { memoised } from '../memoised.js';

type Topic =
  | (typeof OWN)[keyof typeof OWN]
  | ('win' | 'fight' | 'harvest')
  | ('cards' | 'leaders' | 'traitors' | 'lateness' | 'asset');

/** One thing that a faction can expect. */
export interface Prospect {
  topic: Topic;
  faction: FactionId;
  /** For `ground`, `fight`, `harvest`, `storm` and `worm`. */
  territory?: TerritoryId;
  foe?: FactionId;
  /** For `asset`. */
  name?: string;
  /** In its own unit: spice, forces, or a chance. */
  amount: number;
  /** The forces there, or on the board. For `fight`, how often there is one. */
  count: number;
  points: number;
}

export type Outlook = Map<string, Prospect>;

const LEADERS = Object.keys(leaderFeatures([]));
const UNTOLD = ['faction', 'asAlly', 'heir', 'heirSoon', 'coheir', 'assets', 'waitingSpice'];

/** Adds to an outlook, with this weight. */
function add(outlook: Outlook, weight: number, prospect: Omit<Prospect, 'count'> & { count?: number }): void {
  const { topic, faction, territory, name, amount, count = 0, points } = prospect;
  const key = [topic, faction, territory, name].join();
  const total = outlook.get(key) ?? { ...prospect, amount: 0, count: 0, points: 0 };
  total.amount += amount * weight;
  total.count += count * weight;
  total.points += points * weight;
  outlook.set(key, total);
}

type Found = Generator<Parameters<typeof add>[2]>;

function* inTally(camp: Camp): Found {
  const { faction, tally, weights } = camp;
  const amounts = {
    forces: FORCES_PER_FACTION - tally.tanks,
    spice: tally.spice,
    reach: tally.poised,
    holdings: tally.holdings,
  };
  for (const [topic, amount] of Object.entries(amounts) as [Topic, number][]) {
    const only = { ...NO_WEIGHTS };
    for (const name of Object.keys(OWN) as (keyof typeof OWN)[]) if (OWN[name] === topic) only[name] = weights[name];
    const count = tally.garrisoned + tally.afield + tally.advisors;
    yield { topic, faction, amount, count, points: meritOf(tally, camp, only) };
  }
}

function* inStacks({ isOver }: Board, camp: Camp): Found {
  const { faction, weights, stacks, at } = camp;
  for (const stack of stacks) {
    const { ground, count, exposure, worm } = stack;
    const { territory } = ground;
    const { chance, left } = isSeveral(ground.present) ? ground.fates[at]! : new Fate();
    const alive = count * chance * left;
    const collected = isOver || !(fightersOn(ground) & camp.bit) ? 0 : Math.min(stack.spice, haulOf(stack) * left);
    const found = { faction, territory, count };
    if (collected > 0) yield { ...found, topic: 'harvest', amount: chance * collected, points: 0 };
    if (exposure > 0)
      yield { ...found, topic: 'storm', amount: alive * exposure, points: alive * exposure * weights.exposed };
    if (worm > 0) yield { ...found, topic: 'worm', amount: alive * worm, points: alive * worm * weights.wormBait };
  }
}

function* inGoods({ view }: Board, { faction, goods }: Camp): Found {
  const [values, assets] = [valuesFor(view, faction), assetsOf(view, faction)];
  for (const [name, amount] of Object.entries(goods)) {
    if (UNTOLD.includes(name)) continue;
    const points = amount * values.of(name);
    if (name in assets) yield { topic: 'asset', faction, name, amount, points: points + amount * values.of('assets') };
    else if (name === 'traitors' || name === 'lateness') yield { topic: name, faction, amount, points };
    else yield { topic: LEADERS.includes(name) ? 'leaders' : 'cards', faction, amount, points };
  }
}

function* onGround({ camps }: Board, ground: Ground): Found {
  const { territory } = ground;
  const isCrowded = isSeveral(ground.present);
  for (const camp of camps.filter(({ bit }) => fightersOn(ground) & bit)) {
    const { faction, weights, at } = camp;
    const { chance, left } = isCrowded ? ground.fates[at]! : new Fate();
    const count = ground.forces[at]! * left;
    const worth = weights.strongholds + weights.brink / 2 + Math.sqrt(count) * weights.garrisons;
    if (ground.isGoal)
      yield { topic: 'ground', faction, territory, amount: chance, count: chance * count, points: chance * worth };
    const foe = isCrowded && camps.find(({ bit }) => ground.sides & bit & ~camp.side);
    if (foe) yield { topic: 'fight', faction, territory, foe: foe.faction, amount: chance, count: 1, points: 0 };
  }
}

/** Adds the board as it stands to an outlook. Several boards with weights that sum to 1 give their mean. */
export function outlookOf(board: Board, outlook: Outlook = new Map(), weight = 1): Outlook {
  shareOf(board);
  const { wins } = board.endings;
  for (const camp of board.camps) {
    const { faction, at } = camp;
    add(outlook, weight, { topic: 'win', faction, amount: wins[at]!, points: 0 });
    for (const prospect of [...inTally(camp), ...inStacks(board, camp), ...inGoods(board, camp)])
      add(outlook, weight, prospect);
  }
  for (const ground of distinct([...board.goals, ...board.crowded]))
    for (const prospect of onGround(board, ground)) add(outlook, weight, prospect);
  return outlook;
}

export function outlookAfter(board: Board, change: Change): Outlook {
  const undo = change();
  const outlook = outlookOf(board);
  undo();
  return outlook;
}

/** How one prospect differs between two courses, and what that is worth to the seat, in its own points. */
export interface Gain {
  now: Prospect;
  otherwise: Prospect;
  points: number;
}

/** What speaks for one course against another, the weightiest first. */
export function gainsOf(board: Board, chosen: Outlook, other: Outlook): Gain[] {
  const { me } = board;
  const later = laterShare(board, me);
  // A point counts through the later turns, in which each rival takes its own share of the rest.
  const rateFor = memoised((camp: Camp): number =>
    camp === me ? 1 : camp === me.ally ? PARTS.ally / PARTS.own : -laterShare(board, camp) / (1 - later),
  );
  const point = board.turnsLeft > 0 ? (later * (1 - later)) / SCALE : 0.001;
  const gains = distinct([...chosen.keys(), ...other.keys()]).map((key): Gain => {
    const none = { ...(chosen.get(key) ?? other.get(key)!), amount: 0, count: 0, points: 0 };
    const [now, otherwise] = [chosen.get(key) ?? none, other.get(key) ?? none];
    const camp = campOf(board, now.faction);
    const stake = camp.bit & me.side ? 1 / (me.ally ? 2 : 1) - later : -later;
    const points =
      now.topic === 'win'
        ? ((now.amount - otherwise.amount) * stake) / point
        : (now.points - otherwise.points) * rateFor(camp);
    return { now, otherwise, points };
  });
  return gains.filter(({ points }) => points > 0).sort((a, b) => b.points - a.points);
}
