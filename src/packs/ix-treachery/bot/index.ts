// When to play the Ixian deck's special cards. Its weapons and defenses are weighed with all the others.
import { rivalsIn } from '../../../bots/medium/ground.js';
import { tollIn } from '../../../bots/medium/intrigue.js';
import type { Tactics } from '../../../bots/tactic.js';
import type { Advice } from '../../../bots/values.js';
import { fightersIn } from '../../../engine/board/groups.js';
import { locationsIn, territoryOf } from '../../../engine/board/map.js';
import { groupIn, reservesOf } from '../../../engine/board/presence.js';
import type { CardId } from '../../../engine/ids.js';
import { allyOf } from '../../../engine/seating.js';
import { spendable } from '../../../engine/spice/ledger.js';
import { store } from '../rules/sandtrout.js';

const USEFULNESS: Record<CardId, number> = {
  'poison-blade': 1,
  'shield-snooper': 1,
  harvester: 0.35,
  thumper: 0.35,
  amal: 0.3,
};

const tactics: Tactics = {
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
};

export const bot: Advice = {
  tactics,
  card: (card) => USEFULNESS[card],
};
