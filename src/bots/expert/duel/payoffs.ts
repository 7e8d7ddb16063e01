// What one plan gains against another, as its side's share of the game's win.
import { tieWinnerOf } from '../../../engine/battle/outcome.js';
import type { Clash } from './clash.js';
import type { Duel, Duelist, Play, Posture } from './duelist.js';
import type { Bet } from './stakes.js';

const leadershipOf = ({ leadership, copies }: Posture, { strength }: Posture): number =>
  copies ? leadership + strength : leadership;

/** The part of a total that does not come from the dial, less the other side's, with a little for the tie. */
function leadOf(clash: Clash, ours: Posture, theirs: Posture, winsTies: boolean): number {
  const tie = winsTies ? 0.25 : -0.25;
  if (clash.isByRest) return tie;
  const leaders = (clash.dies ? 0 : leadershipOf(ours, theirs)) - (clash.slays ? 0 : leadershipOf(theirs, ours));
  return (clash.leadersCount ? leaders : 0) + ours.bonus - theirs.bonus + tie;
}

const scoreOf = ({ isByRest }: Clash, { dial, rest }: Bet): number => (isByRest ? rest : dial);

/** Whether one plan beats another, where nobody calls a traitor. */
export function beats({ clashes, search }: Duel, ours: Omit<Play, 'at'>, theirs: Omit<Play, 'at'>): boolean {
  const clash = clashes.between(ours.posture.arms, theirs.posture.arms);
  const lead = leadOf(clash, ours.posture, theirs.posture, tieWinnerOf(search.view) === ours.posture.arms.side);
  return !clash.explodes && scoreOf(clash, ours.bet) + lead > scoreOf(clash, theirs.bet);
}

export const chanceToCall = (player: Duelist, { lineup }: Posture): number =>
  lineup.leader && !lineup.companion ? player.calls(lineup.leader) : 0;

function workedOut({ clashes, search }: Duel, player: Duelist, { posture: theirs, bet: against }: Play): Float64Array {
  const payoffs = new Float64Array(player.plays.length);
  const winsTies = tieWinnerOf(search.view) === player.faction;
  const hoped = chanceToCall(player, theirs);
  for (const ours of player.postures) {
    const { feared, life, cost, atRisk, stakes } = ours;
    const { ifWon, ifLost, unharmed, blown } = stakes;
    const clash = clashes.between(ours.arms, theirs.arms);
    const [own, other] = [clash.dies ? life : 0, clash.slays ? theirs.life : 0];
    const bounty = clash.leadersCount ? (clash.dies ? ours.strength : 0) + (clash.slays ? theirs.strength : 0) : 0;
    const winning = bounty * ifWon.spice - (own + cost) * ifWon.point + (other + theirs.atRisk) * ifWon.spite;
    const losing = other * ifLost.spite - (own + cost + atRisk) * ifLost.point;
    const betrayed = -(life + cost + atRisk) * ifLost.point;
    const wipedOut = blown + betrayed + theirs.life * ifLost.spite;
    const turned =
      unharmed + theirs.strength * ifWon.spice - cost * ifWon.point + (theirs.life + theirs.atRisk) * ifWon.spite;
    const byTraitors = hoped * (1 - feared) * turned + hoped * feared * wipedOut;
    const [fought, undone] = [(1 - hoped) * (1 - feared), (1 - hoped) * feared];
    const needed = scoreOf(clash, against) - leadOf(clash, ours, theirs, winsTies);
    const unpaid = stakes.bets[0]!.lost;
    for (const { bet, at } of ours.plays) {
      const result = clash.explodes
        ? wipedOut + bet.lost - unpaid
        : scoreOf(clash, bet) > needed
          ? bet.won + winning
          : bet.lost + losing;
      payoffs[at] = byTraitors + undone * (bet.lost + betrayed) + fought * result;
    }
  }
  return payoffs;
}

/** For each of a player's plans, by its `at`. */
export function payoffsAgainst(duel: Duel, player: Duelist, play: Play): Float64Array {
  let payoffs = player.payoffs.get(play);
  if (!payoffs) player.payoffs.set(play, (payoffs = workedOut(duel, player, play)));
  return payoffs;
}
