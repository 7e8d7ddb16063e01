// The seat's own side of a battle, as it is.
import { cardsOf, type Plan, undialed } from '../../../engine/battle/battle.js';
import { leaderSpiceLimit } from '../../../engine/battle/plan.js';
import type { Stake } from '../../../engine/battle/strength.js';
import { helpFor } from '../../../engine/battle/support.js';
import { CHEAP_HERO } from '../../../engine/cards/faces.js';
import { planChoices } from '../../../engine/commitments/plans.js';
import { distinct, without } from '../../../engine/lists.js';
import { spendable } from '../../../engine/spice/ledger.js';
import { secretsOf } from '../../../engine/state.js';
import { costToPlay } from '../../values.js';
import { handPoints } from '../forecast/goods.js';
import { typical } from '../guess/arms.js';
import { memoised } from '../memoised.js';
import { type Duelist, enlist, lifeOf, newDuelist, postureOf, type Setting, stakesByLeader } from './duelist.js';

/** Players seek out battles with those whose leaders are their traitors, which raises the odds of one by this much. */
const SOUGHT_OUT = 1.4;

/** Every legal plan of the seat's own, but for those that differ only in the name of a card. */
export function realDuelist(setting: Setting): Duelist {
  const { search, clashes } = setting;
  const { view, seat } = search;
  const { hand } = secretsOf(view, seat);
  const player = newDuelist(setting, seat, true);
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
