// What each way of winning or losing the present battle is worth to one side, as its share of the game's win.
import { battleOf, factionsOn, opponentOf, troopsOf } from '../../../engine/battle/battle.js';
import { armyInBattle, dialsAmong, type Stake } from '../../../engine/battle/strength.js';
import { helpFor } from '../../../engine/battle/support.js';
import { fightersIn, minus, sizeOf } from '../../../engine/board/groups.js';
import { groupIn } from '../../../engine/board/presence.js';
import type { FactionId } from '../../../engine/ids.js';
import { distinct, sum, without } from '../../../engine/lists.js';
import type { Known } from '../../../engine/state.js';
import { best } from '../../tactic.js';
import { type Board, type Camp, campOf } from '../forecast/board.js';
import { type Change, setting, shifting, together } from '../forecast/changes.js';
import { spoilsOf } from '../forecast/matchups.js';
import { shareAfter, shareOf } from '../forecast/share.js';
import { memoised } from '../memoised.js';

/** A dial and its support, with the side's share if it wins with them and if it loses. */
export interface Bet extends Stake {
  /** The forces that are not dialed. */
  rest: number;
  won: number;
  lost: number;
}

/** What a side's share gains with a point of its own, a spice, and a point that the other side loses. */
interface Rates {
  point: number;
  spice: number;
  spite: number;
}

export interface Stakes {
  /** The lowest dial first. */
  bets: Bet[];
  /** Its share if it wins by a traitor, and if both sides are wiped out. */
  unharmed: number;
  blown: number;
  ifWon: Rates;
  ifLost: Rates;
  /** Whether the game is likely to turn on this battle. */
  isDecisive: boolean;
}

/** What a winning foe is taken to keep of its forces. */
const FOE_KEEPS = 0.55;
const DECISIVE = 0.25;

/** Leaves a camp with so many forces on the battle's ground. The `withdrawn` go to reserves, and the rest to the Tanks. */
function leaving(board: Board, camp: Camp, count: number, elites = 0, withdrawn = 0): Change {
  const { territory } = battleOf(board.view);
  const stacks = camp.stacks.filter(({ ground }) => ground.territory === territory);
  const kept = best(stacks, ({ spice, exposure }) => spice - exposure);
  const dead = sum(stacks.map((stack) => stack.count)) - count - withdrawn;
  return together(
    ...stacks.map((stack) => shifting(board, stack, -stack.count, -stack.elites)),
    shifting(board, kept ?? camp.reserves, count, elites),
    shifting(board, camp.reserves, withdrawn),
    setting(camp, { tanks: camp.tanks + dead }),
  );
}

/** For each dial, the cheapest way to make it, the best if it wins, and the best at even odds. */
function leanest(bets: Bet[]): Bet[] {
  const scores = [({ lost }: Bet) => lost, ({ won }: Bet) => won, ({ won, lost }: Bet) => won + lost];
  return dialsAmong(bets).flatMap((dial) => {
    const alike = bets.filter((bet) => bet.dial === dial);
    return distinct(scores.map((score) => best(alike, (bet) => score(bet) - bet.spice * 1e-9)!));
  });
}

/** `table` has the side's secrets, true or guessed. Its leader of this `strength` will then have fought. */
export function stakesFor(
  board: Board,
  table: Known,
  side: FactionId,
  stakes: Stake[],
  strength: number | null,
  withdraws: boolean,
): Stakes {
  const battle = battleOf(table);
  const [camp, foe, troops] = [side, opponentOf(battle, side), troopsOf(battle, side)].map((each) =>
    campOf(board, each),
  ) as [Camp, Camp, Camp];
  const campsOn = ({ faction }: Camp): Camp[] => factionsOn(battle, faction).map((each) => campOf(board, each));
  const countOf = ({ faction }: Camp): number => fightersIn(groupIn(table, faction, battle.territory));
  const keeping = (camps: Camp[], part: number): Change =>
    together(...camps.map((each) => leaving(board, each, Math.ceil(countOf(each) * part))));
  const taking = (winner: Camp, loser: Camp): Change => {
    const spoils = spoilsOf(board.view, winner.faction, loser.faction);
    return together(setting(winner, { fixed: winner.fixed + spoils }), setting(loser, { fixed: loser.fixed - spoils }));
  };
  const [army, help] = [armyInBattle(table, side), helpFor(table, side)];
  const partners = without(campsOn(camp), [troops]);
  const others = without(camp.leaders, [strength ?? NaN]);
  const rested = setting(camp, { leaders: others, handicap: (camp.leaders[0] ?? 0) - (others[0] ?? 0) });
  const victory = together(keeping(campsOn(foe), 0), keeping(partners, 0.49), taking(camp, foe));
  const defeat = together(keeping(campsOn(foe), FOE_KEEPS), keeping(partners, 0), taking(foe, camp));

  /** The side's share with these of its forces dialed and this spice paid, once the rest of the outcome is on the board. */
  function shareWith({ group, spice }: Omit<Stake, 'dial'>, isWon: boolean): number {
    const rest = minus(army, group);
    const [stays, goes] = withdraws ? [{}, rest] : [isWon ? rest : {}, {}];
    const paid = Math.max(0, spice - help);
    const undo = leaving(board, troops, fightersIn(stays), stays.elite, fightersIn(goes))();
    camp.spice -= paid;
    const share = shareOf(board, camp);
    camp.spice += paid;
    undo();
    return share;
  }

  function outcome(isWon: boolean): { shares: number[]; rates: Rates; wins: number[] } {
    const undo = (isWon ? victory : defeat)();
    const bySpice = memoised((spice: number) => shareWith({ group: {}, spice }, isWon));
    const shares = stakes.map((stake) => (isWon || withdraws ? shareWith(stake, isWon) : bySpice(stake.spice)));
    const usual = { group: {}, spice: 0 };
    const base = shareWith(usual, isWon);
    const wins = [...board.endings.wins];
    const gainBy = (each: Camp, change: Partial<Camp>): number => {
      const undoChange = setting(each, change)();
      const gain = shareWith(usual, isWon) - base;
      undoChange();
      return Math.max(0, gain);
    };
    const rates = {
      point: gainBy(camp, { fixed: camp.fixed + 1 }),
      spice: gainBy(camp, { spice: camp.spice + 4 }) / 4,
      spite: gainBy(foe, { fixed: foe.fixed - 1 }),
    };
    undo();
    return { shares: [...shares, base], rates, wins };
  }

  const wake = rested();
  const [won, lost] = [outcome(true), outcome(false)];
  const blown = shareAfter(board, keeping(board.camps, 0), camp);
  wake();
  const bets = stakes.map(({ dial, spice, group }, at): Bet => {
    return { dial, spice, group, rest: fightersIn(army) - sizeOf(group), won: won.shares[at]!, lost: lost.shares[at]! };
  });
  const isDecisive = won.wins.some((chance, at) => Math.abs(chance - lost.wins[at]!) > DECISIVE);
  return { bets: leanest(bets), unharmed: won.shares.at(-1)!, blown, ifWon: won.rates, ifLost: lost.rates, isDecisive };
}
