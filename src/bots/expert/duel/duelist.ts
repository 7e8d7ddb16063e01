// One side of a battle: the plans open to it with each hand that it may hold.
import { battleOf, type Lineup, opponentOf, type Plan, undialed } from '../../../engine/battle/battle.js';
import { frontsOf } from '../../../engine/battle/fronts.js';
import { groundLines, leaderLines, strengthOf, totalOfLines } from '../../../engine/battle/outcome.js';
import type { Stake } from '../../../engine/battle/strength.js';
import { CHEAP_HERO } from '../../../engine/cards/faces.js';
import type { CardId, FactionId, LeaderId } from '../../../engine/ids.js';
import { discOf } from '../../../engine/leaders/discs.js';
import { livingLeaders } from '../../../engine/leaders/leaders.js';
import { without } from '../../../engine/lists.js';
import type { Known } from '../../../engine/state.js';
import { withdraws } from '../../values.js';
import type { Board } from '../forecast/board.js';
import { leaderPoints } from '../forecast/goods.js';
import { treasonTo } from '../forecast/matchups.js';
import { memoised } from '../memoised.js';
import type { Search } from '../search.js';
import { Clashes, type Kit } from './clash.js';
import { type Bet, type Stakes, stakesFor } from './stakes.js';

/** A lineup, with all that can be said of it before the other side's is known. */
export interface Posture {
  lineup: Lineup & Pick<Plan, 'bankerSpice'>;
  arms: Kit;
  /** Whether the leader adds the opposing one's strength to its `leadership`. */
  copies: boolean;
  /** The leader's printed strength, all that it adds if it lives, and what is added whatever becomes of it. */
  strength: number;
  leadership: number;
  bonus: number;
  /** The chance that the leader is called a traitor, as its own side fears. */
  feared: number;
  /** In points: what is lost if the leader dies, what the lineup costs to play, and what more if the battle is lost. */
  life: number;
  cost: number;
  atRisk: number;
  stakes: Stakes;
  /** One for each of its bets. */
  plays: Play[];
}

/** A whole plan. `at` is its place among its player's. */
export interface Play {
  posture: Posture;
  bet: Bet;
  at: number;
}

export interface Hand {
  /** A position in which the side holds it. */
  table: Known;
  cards: readonly CardId[];
  weight: number;
  postures: Posture[];
}

/** One side of the battle, as someone sees it. */
export interface Duelist {
  faction: FactionId;
  hands: Hand[];
  postures: Posture[];
  plays: Play[];
  /** The chance that it can call an opposing leader a traitor. */
  calls(leader: LeaderId): number;
  /** What each of its plays gains against a play of the other side's. They are worked out on demand. */
  payoffs: Map<Play, Float64Array>;
}

export interface Duel {
  search: Search;
  board: Board;
  clashes: Clashes;
  theirs: Duelist;
  /** The seat's side as the other must suppose it to be, and as it is. The seat does not know an ally's. */
  seeming: Duelist;
  real: Duelist | null;
}

export type Setting = Pick<Duel, 'search' | 'board' | 'clashes'>;

export function newDuelist({ search: { hunches, view } }: Setting, faction: FactionId, isKnown: boolean): Duelist {
  const calls = treasonTo(hunches, view, opponentOf(battleOf(view), faction), isKnown);
  return { faction, hands: [], postures: [], plays: [], calls, payoffs: new Map() };
}

export function postureOf(
  { search, clashes }: Setting,
  faction: FactionId,
  lineup: Posture['lineup'],
  stakes: Stakes,
  isKnown: boolean,
): Posture {
  const { view, hunches } = search;
  const [{ leader, companion, bankerSpice = 0 }, plan] = [lineup, undialed(lineup)];
  const copies = Boolean(leader && leader !== CHEAP_HERO && discOf(leader).copies);
  return {
    lineup,
    arms: clashes.armsOf(faction, lineup),
    copies,
    strength: strengthOf(leader),
    leadership: totalOfLines(leaderLines(view, faction, plan)) + bankerSpice - (copies ? strengthOf(leader) : 0),
    bonus: totalOfLines(groundLines(view, faction, plan)),
    feared: leader && !companion ? treasonTo(hunches, view, faction, isKnown)(leader) : 0,
    life: 0,
    cost: 0,
    atRisk: 0,
    stakes,
    plays: [],
  };
}

export function enlist(player: Duelist, posture: Posture, bets = posture.stakes.bets): Posture {
  posture.plays = bets.map((bet, at) => ({ posture, bet, at: player.plays.length + at }));
  player.plays.push(...posture.plays);
  player.postures.push(posture);
  return posture;
}

/** A leader who fights here cannot fight the side's other battles, so where it has any the stakes differ by leader. */
export function stakesByLeader(
  { board }: Setting,
  table: Known,
  faction: FactionId,
  stakes: Stake[],
): (lineup: Lineup) => Stakes {
  const hasMore = frontsOf(table, faction).some(({ territory }) => territory !== battleOf(table).territory);
  const known = memoised((isWithdrawn: boolean) =>
    memoised((strength: number | null) => stakesFor(board, table, faction, stakes, strength, isWithdrawn)),
  );
  return (lineup) => known(withdraws(lineup))(hasMore ? strengthOf(lineup.leader) : null);
}

export const lifeOf = ({ search: { view } }: Setting, faction: FactionId): ((leader: LeaderId | null) => number) => {
  const leaders = livingLeaders(view, faction);
  const all = leaderPoints(view, faction, leaders);
  return memoised((leader: LeaderId | null) => all - leaderPoints(view, faction, without(leaders, [leader!])));
};
