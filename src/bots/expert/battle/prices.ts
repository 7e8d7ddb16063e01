// What `brutal` puts at risk with a lineup, by the fitted worth of its leaders and cards.
import { battleOf, cardsOf, opponentOf, undialed } from '../../../engine/battle/battle.js';
import { strengthOf } from '../../../engine/battle/outcome.js';
import { CHEAP_HERO } from '../../../engine/cards/faces.js';
import type { FactionId, LeaderId } from '../../../engine/ids.js';
import { availableLeaders } from '../../../engine/leaders/leaders.js';
import { sum, without } from '../../../engine/lists.js';
import { secretsOf } from '../../../engine/state.js';
import type { View } from '../../../engine/view.js';
import type { Matchups } from '../board/matchups.js';
import type { Sketch } from '../board/sketch.js';
import { roomWorth } from '../budget.js';
import { likelyTreason } from '../clues/traitors.js';
import { captivityBy } from '../forecast/clash.js';
import { strengthsOf } from '../forecast/footing.js';
import { handMerit, leadersMerit } from '../forecast/merit.js';
import { memoised } from '../memoised.js';
import { callersAgainst, type Posture, type Side } from './duel.js';

/** A player seeks out battles with those whose best leader is its traitor, which adds this much to the odds. */
const SOUGHT_OUT = 2;
/** A captive is worth less to its captor than to its owner. */
const CAPTIVES_WORTH = 0.7;

/** The chance that a side's leader is called a traitor, by all that the seat has deduced. */
export function treasonAgainst(
  view: View,
  seat: FactionId,
  faction: FactionId,
  { leader, companion }: Posture['lineup'],
): number {
  return companion
    ? 0
    : Math.min(1, sum(callersAgainst(view, faction).map((each) => likelyTreason(view, seat, each, leader))));
}

/** The seat's own postures, with its leaders and cards at their true worth. */
export function repriced(sketch: Sketch, side: Side, postures: Posture[]): Posture[] {
  const { view, me } = sketch;
  const seat = me.faction;
  const { hand } = secretsOf(view, seat);
  const foe = opponentOf(battleOf(view), seat);
  const captivity = captivityBy(view, foe) + captivityBy(view, seat) * CAPTIVES_WORTH;
  const place = roomWorth(view, seat);
  const strengths = strengthsOf(view, seat);
  const ready = availableLeaders(view, seat, battleOf(view).territory);
  const top = Math.max(...ready.map(strengthOf));
  const foremost = ready.filter((id) => strengthOf(id) === top);

  /** What it costs the later battles of this turn that a leader has fought in this one. */
  const absence = memoised((leader: LeaderId | null): number => {
    const next = Math.max(0, ...without(ready, [leader]).map(strengthOf));
    if (side.stakes.battlesLeft === 0) return 0;
    const known: Matchups = (at, foe) => {
      const matchup = sketch.known(at, foe);
      return at === me.at ? { ...matchup, leader: Math.min(matchup.leader, next) } : matchup;
    };
    // Even a lesser leader is one choice fewer in the battles to come.
    return (
      (next < top ? side.stakes.lossBy({ ...sketch, known }) * 1.3 : 0) +
      strengthOf(leader) * 0.1 * side.stakes.battlesLeft
    );
  });

  return postures.map((posture) => {
    const { lineup } = posture;
    const cards = cardsOf(undialed(lineup));
    const spent = cards.filter((card) => card === CHEAP_HERO || handMerit([card]) < 0);
    const kept = without(hand, spent);
    const room = Math.min(spent.length, 1.5) * place;
    const odds = foremost.includes(lineup.leader!) ? 1 + SOUGHT_OUT / foremost.length : 1;
    const risk = treasonAgainst(view, seat, seat, lineup);
    return {
      ...posture,
      feared: (risk * odds) / (1 - risk + risk * odds),
      life: leadersMerit(strengths) - leadersMerit(without(strengths, [posture.strength])),
      cost:
        (lineup.bankerSpice ?? 0) * side.stakes.spice +
        absence(lineup.leader) +
        handMerit(hand) -
        handMerit(kept) -
        room,
      atRisk:
        handMerit(kept) - handMerit(without(hand, cards)) - (cards.length > spent.length ? place * 0.5 : 0) + captivity,
    };
  });
}
