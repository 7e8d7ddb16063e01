// A sentence for each kind of gain.
import type { FactionId, TerritoryId } from '../../../engine/ids.js';
import type { Facts, Sentence } from '../../../engine/words/facts.js';
import { best } from '../../tactic.js';
import { type Board, campOf } from '../forecast/board.js';
import type { Gain, Outlook, Prospect } from './outlook.js';
import { inHundred, inTen, words } from './words.js';

/** One course beside another. */
export interface Comparison {
  board: Board;
  chosen: Outlook;
  other: Outlook;
  /** Where the chosen course sends forces, the likeliest to matter first. */
  targets: TerritoryId[];
}

type Key = Parameters<typeof words.say>[0];
/** Nothing, where the gain would not show in the sentence. */
type Teller = (gain: Gain, comparison: Comparison) => Sentence | undefined;

/** The least change in a chance to win this turn that is given as a reason. */
const TELLING = 0.04;

const { round } = Math;

export const isOurs = (board: Board, faction: FactionId): boolean => (campOf(board, faction).bit & board.me.side) !== 0;

const ownIn = (outlook: Outlook, { me }: Board, topic: Prospect['topic']): Prospect[] =>
  [...outlook.values()].filter((each) => each.topic === topic && each.faction === me.faction);

/** The seat's battle in one of these territories, as the facts of a sentence. */
export function battleIn(outlook: Outlook, board: Board, territories: TerritoryId[]): Facts | undefined {
  const fights = ownIn(outlook, board, 'fight').filter(({ count }) => count > 0.9);
  const [fight] = territories.flatMap((territory) => fights.filter((each) => each.territory === territory));
  return fight && { territory: fight.territory, other: fight.foe, ...inTen(fight.amount / fight.count) };
}

const win: Teller = ({ now, otherwise }, { board, chosen, targets }) => {
  if (Math.abs(now.amount - otherwise.amount) < TELLING) return undefined;
  const goals = board.goals.filter(({ territory }) => targets.includes(territory));
  const [territory] = targets.filter((each) => goals.some((goal) => goal.territory === each));
  if (isOurs(board, now.faction)) return words.say(territory ? 'win-with' : 'win', { territory, ...inTen(now.amount) });
  const { side } = campOf(board, now.faction);
  const theirs = goals.filter(({ present }) => present & side).map((goal) => goal.territory);
  const battle = battleIn(chosen, board, theirs);
  const odds = { other: now.faction, territory, count: inHundred(now.amount), limit: inHundred(otherwise.amount) };
  if (battle?.count) return words.say('stop', { ...battle, other: now.faction });
  return words.say(territory ? 'guard' : 'hinder', odds);
};

function compared(key: Key, facts: Facts, now: number, otherwise: number): Sentence | undefined {
  const [count, limit] = [round(now), round(otherwise)];
  return count === limit ? undefined : words.say(key, { ...facts, count, amount: count, limit });
}

const ground: Teller = ({ now, otherwise }, { board, chosen }) => {
  const { territory, faction } = now;
  const isOwn = isOurs(board, faction);
  const battle = battleIn(chosen, board, [territory!]);
  if (battle && (!isOwn || otherwise.amount === 0)) return words.say('attack', battle);
  if (!isOwn) return words.say('dislodge', { territory, other: faction });
  if (otherwise.amount === 0)
    return words.say(now.amount > 0.95 ? 'seize' : 'take', { territory, ...inTen(now.amount) });
  const limit = round(otherwise.amount * 10);
  if (round(now.amount * 10) > limit) return words.say('keep', { territory, limit, ...inTen(now.amount) });
  return compared('garrison', { territory }, now.count, otherwise.count);
};

const isForTheBetter = ({ now, otherwise }: Gain, board: Board): boolean =>
  now.amount > otherwise.amount === isOurs(board, now.faction);

/** The seat is told of its own as "you". */
const ownOr = (key: 'spice' | 'forces', { now, otherwise }: Gain, board: Board): Sentence | undefined =>
  compared(now.faction === board.me.faction ? `own-${key}` : key, { seat: now.faction }, now.amount, otherwise.amount);

const spice: Teller = (gain, { board, chosen, other }) => {
  if (!isForTheBetter(gain, board)) return undefined;
  const before = ownIn(other, board, 'harvest');
  const rise = ({ amount, territory }: Prospect): number =>
    amount - (before.find((each) => each.territory === territory)?.amount ?? 0);
  const harvest = gain.now.faction === board.me.faction && best(ownIn(chosen, board, 'harvest'), rise, 1);
  if (!harvest) return ownOr('spice', gain, board);
  const [{ territory }, amount] = [harvest, round(harvest.amount)];
  const battle = battleIn(chosen, board, [territory!]);
  return battle ? words.say('raid', battle) : words.say('harvest', { territory, amount });
};

const danger =
  (key: 'storm' | 'worm'): Teller =>
  ({ now, otherwise }, { board }) =>
    isOurs(board, now.faction)
      ? otherwise.count > now.count + 0.5
        ? words.say(key, { territory: now.territory, count: round(otherwise.count - now.count) })
        : words.say(`less-${key}`, { territory: now.territory, count: round(now.count) })
      : words.say(`into-${key}`, { territory: now.territory, other: now.faction, count: round(now.count) });

const byAmount =
  (key: Key): Teller =>
  ({ now, otherwise }) =>
    compared(key, { seat: now.faction }, now.amount, otherwise.amount);

const byWorth =
  (key: 'cards' | 'leaders' | 'asset'): Teller =>
  ({ now, otherwise }, { board }) => {
    const change = now.points - otherwise.points;
    const amount = Math.max(1, round(Math.abs(change)));
    const facts = { seat: now.faction, amount, ...(now.name && { term: `asset/${now.name}` }) };
    const isOwnHand = key === 'cards' && now.faction === board.me.faction;
    return words.say(change <= 0 ? `${key}-lost` : isOwnHand ? 'own-cards' : key, facts);
  };

export const TELLERS: Partial<Record<Prospect['topic'], Teller>> = {
  win,
  ground,
  spice,
  forces: (gain, { board }) =>
    (isForTheBetter(gain, board) && ownOr('forces', gain, board)) ||
    compared('deploy', { seat: gain.now.faction }, gain.now.count, gain.otherwise.count),
  storm: danger('storm'),
  worm: danger('worm'),
  reach: byAmount('reach'),
  holdings: byAmount('holdings'),
  cards: byWorth('cards'),
  leaders: byWorth('leaders'),
  asset: byWorth('asset'),
  traitors: ({ now, otherwise }) => words.say('traitors', { count: round(now.amount - otherwise.amount) }),
  lateness: ({ now, otherwise }) =>
    words.say(now.amount > otherwise.amount ? 'later' : 'earlier', { seat: now.faction }),
};
