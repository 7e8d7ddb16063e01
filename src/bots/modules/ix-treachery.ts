// When to play the Ixian deck's special cards. Its weapons and defenses are weighed with all the others.
import { judgeBattle, strengthOf } from '../../engine/battle/outcome.js';
import { fightersIn } from '../../engine/board/groups.js';
import { locationsIn, territoryOf } from '../../engine/board/map.js';
import { groupIn, reservesOf } from '../../engine/board/presence.js';
import type { CardId, FactionId } from '../../engine/ids.js';
import { sum } from '../../engine/lists.js';
import { withToothSetOff } from '../../engine/modules/ix-treachery/poison-tooth.js';
import { store } from '../../engine/modules/ix-treachery/sandtrout.js';
import { allyOf } from '../../engine/seating.js';
import { spendable } from '../../engine/spice/ledger.js';
import type { View } from '../../engine/view.js';
import { defineWords } from '../../engine/words/catalogue.js';
import { rivalsIn } from '../medium/ground.js';
import { tollIn } from '../medium/intrigue.js';
import { registerTactics } from '../mind.js';
import { registerValues } from '../values.js';

const USEFULNESS: Record<CardId, number> = {
  'poison-blade': 1,
  'shield-snooper': 1,
  'poison-tooth': 0.7,
  'artillery-strike': 0.6,
  harvester: 0.35,
  thumper: 0.35,
  amal: 0.3,
};

const words = defineWords('hint', {
  amal: ['card.amal.effect', 'You have little to lose, and the others are about to need their spice.'],
  harvester: ['card.harvester', 'You are well placed to collect this blow.'],
  thumper: ['card.thumper.effect', 'The worm would cost your rivals more than you.'],
  'poison-tooth': ['card.poison-tooth.choice', 'This leaves you better off when the battle is judged.'],
});

/** A win comes first, and then the leaders. */
function outcomeFor(view: View, seat: FactionId): number {
  const { winner, sides } = judgeBattle(view);
  const dead = sides
    .filter(({ killedBy }) => killedBy)
    .map((side) => (strengthOf(side.plan.leader) + 1) * (side.seat === seat ? -1.5 : 1));
  return (winner === seat ? 30 + sides.find((side) => side.seat === seat)!.bounty * 0.7 : 0) + sum(dead);
}

registerTactics({
  'poison-tooth': (view, seat) => ({ use: outcomeFor(withToothSetOff(view, seat), seat) > outcomeFor(view, seat) }),

  amal: (view, seat) =>
    (view.phase === 'bidding' && view.turn > 1 && spendable(view, seat) <= 3 && !allyOf(view, seat)) ||
    (view.phase === 'charity' && spendable(view, seat) <= 2)
      ? {}
      : null,

  harvester(view, seat, { facts }) {
    const territory = territoryOf(facts.place!);
    const isThere = fightersIn(groupIn(view, seat, territory)) >= 2;
    const canCome = spendable(view, seat) >= 8 && fightersIn(reservesOf(view, seat)) >= 6 && facts.amount! <= 8;
    return rivalsIn(view, seat, territory).length === 0 && (isThere || canCome) ? {} : null;
  },

  thumper(view, seat) {
    const [territory] = view.lastBlows;
    const toll = territory && !store.table(view).isWaiting ? tollIn(view, seat, locationsIn(territory)) : 0;
    return toll >= 3 ? {} : null;
  },
});

registerValues({
  card: (card) => USEFULNESS[card],
  reason: (_, { kind }) =>
    kind === 'amal' || kind === 'harvester' || kind === 'thumper' || kind === 'poison-tooth'
      ? words.say(kind)
      : undefined,
});
