// A battle as a game of its own: the plans open to each side with each hand that it may hold.
import {
  battleOf,
  cardsOf,
  type Foreseen,
  type Lineup,
  opponentOf,
  type Plan,
  troopsOf,
  undialed,
} from '../../../engine/battle/battle.js';
import { frontsOf } from '../../../engine/battle/fronts.js';
import { foeOf } from '../../../engine/battle/helping.js';
import { groundLines, leaderLines, strengthOf, totalOfLines } from '../../../engine/battle/outcome.js';
import { affordableStakes, leaderSpiceLimit, legalLineups } from '../../../engine/battle/plan.js';
import { type Stake, worthOf } from '../../../engine/battle/strength.js';
import { helpFor } from '../../../engine/battle/support.js';
import { groupIn } from '../../../engine/board/presence.js';
import { CHEAP_HERO } from '../../../engine/cards/faces.js';
import type { CardId, FactionId, LeaderId } from '../../../engine/ids.js';
import { discOf } from '../../../engine/leaders/discs.js';
import { availableLeaders, livingLeaders } from '../../../engine/leaders/leaders.js';
import { distinct, range, without } from '../../../engine/lists.js';
import { spendable } from '../../../engine/spice/ledger.js';
import { type Known, secretsOf } from '../../../engine/state.js';
import { planChoices } from '../../../engine/truthtrance/commitments.js';
import { isPlanOpen } from '../../../engine/truthtrance/judge.js';
import type { View } from '../../../engine/view.js';
import type { Thought } from '../../tactic.js';
import { costToPlay, withdraws } from '../../values.js';
import { type Board, campOf } from '../forecast/board.js';
import { handPoints, leaderPoints } from '../forecast/goods.js';
import { treasonTo } from '../forecast/matchups.js';
import { boardOf } from '../forecast/reading.js';
import { slotOf, typical } from '../guess/arms.js';
import { handFrom } from '../guess/hunches.js';
import { guessPosition } from '../guess/position.js';
import { isPurseInDoubt } from '../guess/purses.js';
import { memoised } from '../memoised.js';
import type { Search } from '../search.js';
import { seesAuctions } from '../traits.js';
import { Clashes, type Kit } from './clash.js';
import { type Bet, type Stakes, stakesFor } from './stakes.js';

const LEADERS_TRIED = 3;
/** How many positions are guessed for the size of an army that is hidden. */
const ARMIES = 4;
/** How much spice a purse that is in doubt is given beyond its count, in some of the guesses. */
const UNCOUNTED = 5;
/** How often one who sees the auctions knows the whole of a hand. */
const SEEN_THROUGH = 0.75;
/** Players seek out battles with those whose leaders are their traitors, which raises the odds of one by this much. */
const SOUGHT_OUT = 1.4;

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

type Setting = Pick<Duel, 'search' | 'board' | 'clashes'>;

function newPlayer({ search: { hunches, view } }: Setting, faction: FactionId, isKnown: boolean): Duelist {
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

function enlist(player: Duelist, posture: Posture, bets = posture.stakes.bets): Posture {
  posture.plays = bets.map((bet, at) => ({ posture, bet, at: player.plays.length + at }));
  player.plays.push(...posture.plays);
  player.postures.push(posture);
  return posture;
}

/** A leader who fights here cannot fight the side's other battles, so where it has any the stakes differ by leader. */
function stakesByLeader(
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

const lifeOf = ({ search: { view } }: Setting, faction: FactionId): ((leader: LeaderId | null) => number) => {
  const leaders = livingLeaders(view, faction);
  const all = leaderPoints(view, faction, leaders);
  return memoised((leader: LeaderId | null) => all - leaderPoints(view, faction, without(leaders, [leader!])));
};

/** Every legal plan of the seat's own, but for those that differ only in the name of a card. */
function realPlayer(setting: Setting): Duelist {
  const { search, clashes } = setting;
  const { view, seat } = search;
  const { hand } = secretsOf(view, seat);
  const player = newPlayer(setting, seat, true);
  const choices = new Map(
    planChoices(view, seat).map((choice) => {
      const { leader, companion, weapon, defense } = choice.lineup;
      return [[leader, companion, weapon && typical(weapon), defense && typical(defense)].join(), choice];
    }),
  );
  const stakesWith = memoised((stakes: Stake[]) => stakesByLeader(setting, view, seat, stakes));
  const isSame = (one: Stake[], other: Stake[]): boolean =>
    one.length === other.length && one.every((stake, at) => stake === other[at]);
  const lists: Stake[][] = [];
  const pointsWithout = memoised((cards: string) => handPoints(view, seat, without(hand, cards.split(','))));
  const spentOf = memoised((cards: string) => clashes.spentBy(seat, JSON.parse(cards) as Plan));
  const life = lifeOf(setting, seat);

  for (const { lineup, stakes } of choices.values()) {
    const list = lists.find((each) => isSame(each, stakes)) ?? lists[lists.push(stakes) - 1]!;
    const played = cardsOf(undialed(lineup));
    const { weapon, defense, leader } = lineup;
    const spent = spentOf(JSON.stringify({ weapon, defense, leader: leader === CHEAP_HERO ? leader : null }));
    const gone = distinct([...spent, ...played.filter((card) => pointsWithout(card) > pointsWithout(''))]);
    for (const bankerSpice of distinct([0, Math.min(leaderSpiceLimit(view, seat, leader), spendable(view, seat))])) {
      const posture = postureOf(
        setting,
        seat,
        { ...lineup, ...(bankerSpice > 0 && { bankerSpice }) },
        stakesWith(list)(lineup),
        true,
      );
      posture.feared = (posture.feared * SOUGHT_OUT) / (1 + posture.feared * (SOUGHT_OUT - 1));
      posture.life = life(leader);
      posture.cost = pointsWithout('') - pointsWithout(gone.join()) + costToPlay(lineup) + bankerSpice;
      posture.atRisk = pointsWithout(gone.join()) - pointsWithout(played.join());
      const purse = spendable(view, seat) + helpFor(view, seat) - bankerSpice;
      enlist(
        player,
        posture,
        posture.stakes.bets.filter(({ spice }) => spice <= purse),
      );
    }
  }
  player.hands = [{ table: view, cards: hand, weight: 1, postures: player.postures }];
  return player;
}

/** The cards of a hand that make a difference to a plan, by their kinds. */
export const fightingCards = (hand: readonly CardId[]): CardId[] =>
  distinct(hand.filter((card) => slotOf(card) ?? card === CHEAP_HERO).map(typical)).sort();

export const holding = (table: Known, faction: FactionId, hand: readonly CardId[]): Known => ({
  ...table,
  secrets: {
    ...table.secrets,
    [faction]: { ...table.secrets[faction], hand, commitments: [], plan: null, reserved: {} },
  },
});

/** A side with the hands that it may hold. It sends one of its best leaders or its weakest, and any companion. */
function supposedPlayer(
  setting: Setting,
  faction: FactionId,
  drawHand: () => readonly CardId[],
  guesses: Known[],
): Duelist {
  const { search, board } = setting;
  const { view, seat, effort } = search;
  const player = newPlayer(setting, faction, false);
  const { weights } = campOf(board, faction);
  const strongest = availableLeaders(guesses[0]!, faction, battleOf(view).territory).sort(
    (a, b) => strengthOf(b) - strengthOf(a),
  );
  const leaders = [
    ...strongest.slice(0, LEADERS_TRIED),
    strongest.at(-1),
    CHEAP_HERO,
    null,
    toldOf(view, seat, faction).leader,
  ];
  const life = lifeOf(setting, faction);

  const armyIn = memoised((guess: Known) => {
    const table = holding(guess, faction, []);
    const stakes = stakesByLeader(setting, table, faction, affordableStakes(table, faction));
    const postures = new Map<string, Posture>();
    return (lineup: Lineup): Posture => {
      const key = Object.values(lineup).join();
      if (postures.has(key)) return postures.get(key)!;
      const posture = postureOf(setting, faction, lineup, stakes(lineup), false);
      posture.life = life(lineup.leader);
      posture.cost = lineup.leader === CHEAP_HERO ? 1 : 0;
      posture.atRisk = (Number(lineup.weapon !== null) + Number(lineup.defense !== null)) * weights.card;
      return postures.set(key, enlist(player, posture)).get(key)!;
    };
  });
  const hands = new Map<string, Hand>();
  for (let at = 0; at < effort.hands; at++) {
    const [cards, army] = [fightingCards(drawHand()), guesses.indexOf(guesses[at % guesses.length]!)];
    const key = `${army} ${cards.join()}`;
    if (!hands.has(key)) {
      const table = holding(guesses[army]!, faction, cards);
      const lineups = legalLineups(table, faction);
      const isJoined = lineups.some(({ companion }) => companion);
      const tried = lineups.filter(
        ({ leader, companion }) => leaders.includes(leader) && (companion !== null) === isJoined,
      );
      hands.set(key, {
        table,
        cards,
        weight: 0,
        postures: (tried.length > 0 ? tried : lineups).map(armyIn(guesses[army]!)),
      });
    }
    hands.get(key)!.weight += 1 / effort.hands;
  }
  player.hands = [...hands.values()];
  return player;
}

/** The parts of a side's plan that have been given away. */
export function toldOf(view: View, seat: FactionId, faction: FactionId): Foreseen {
  const { seen } = secretsOf(view, seat);
  if (seen.plan?.seat === faction) {
    const { leader, weapon, defense, dial } = seen.plan.plan;
    return { leader, weapon, defense, dial };
  }
  return (battleOf(view).prescience?.on === faction && seen.prescience) || {};
}

export function* duelOf(search: Search): Thought<Duel> {
  const { view, seat, hunches, dice } = search;
  const battle = battleOf(view);
  const foe = foeOf(view, seat)!;
  const side = opponentOf(battle, foe);
  const setting = { search, board: boardOf(search), clashes: new Clashes(view) };
  const isHidden = Boolean(groupIn(view, troopsOf(battle, foe), battle.territory).token);
  const guesses = range(1, isHidden ? ARMIES : 1).map(() => guessPosition(search).state);
  if (isPurseInDoubt(view, foe) && worthOf(view, foe, side).needsSupport) {
    guesses.push(guesses[0]!, guessPosition(search).state);
    guesses.at(-1)!.secrets[foe].spice += UNCOUNTED;
  }
  yield;
  const theirs = supposedPlayer(setting, foe, () => handFrom(hunches.hand(foe), dice), guesses);
  yield;
  const isSeenThrough = (): boolean => side === seat && seesAuctions(foe) && dice() < SEEN_THROUGH;
  const drawOurs = (): CardId[] =>
    handFrom(side !== seat || isSeenThrough() ? hunches.hand(side) : hunches.seeming(side), dice);
  const seeming = supposedPlayer(setting, side, drawOurs, guesses.slice(0, 1));
  yield;
  return { ...setting, theirs, seeming, real: side === seat && isPlanOpen(view, seat) ? realPlayer(setting) : null };
}
