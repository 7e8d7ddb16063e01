// The camps of a board, as the rules describe them.
import { strengthOf } from '../../../engine/battle/outcome.js';
import { type Group, sizeOf } from '../../../engine/board/groups.js';
import { sharesWithAlly, tanksOf } from '../../../engine/board/presence.js';
import { bindingsOf } from '../../../engine/deals/in-force.js';
import type { FactionId } from '../../../engine/ids.js';
import { livingLeaders } from '../../../engine/leaders/leaders.js';
import { pursesKnownTo } from '../../../engine/learned/purses.js';
import { modified } from '../../../engine/powers/power.js';
import { freeRevivalsOf } from '../../../engine/revival/terms.js';
import { stormOrder, withAlly, yetToPlay } from '../../../engine/seating.js';
import { harvestRate } from '../../../engine/spice/collection.js';
import { extraStrongholdsOf, goalsNeeded, strongholdsNeeded } from '../../../engine/victory.js';
import type { View } from '../../../engine/view.js';
import { valueFrom } from '../../values.js';
import type { Search } from '../search.js';
import { choosesItsTurn } from '../traits.js';
import type { Arsenal } from './arsenal.js';
import { type Board, type Camp, setOf } from './board.js';
import { assetsOf, fareFor, fortunesOf, latenessIn, leaderFeatures } from './goods.js';
import { Tally, valuesFor } from './merit.js';
import { withoutAndWithCity } from './what-if.js';

/** The order in which the players who are not done will ship. */
function shippingOrder(view: View): FactionId[] {
  const rank = (each: FactionId): number =>
    Number(choosesItsTurn(view, each)) - 2 * Number(each === view.shipping?.seat);
  return view.phase === 'shipment' ? yetToPlay(view).sort((a, b) => rank(a) - rank(b)) : [];
}

export function campsOf(search: Search, board: Board, arsenals: (faction: FactionId) => Arsenal): Camp[] {
  const { view, isEarly, turnsLeft } = board;
  const { factions } = view.options;
  const purses = pursesKnownTo(view, search.seat);
  const order = isEarly ? stormOrder(view) : shippingOrder(view);
  const latenessOf = latenessIn(view, isEarly);

  return factions.map((faction, at): Camp => {
    const side = withAlly(view, faction);
    const [leaders, extra] = [livingLeaders(view, faction), extraStrongholdsOf(view, side)];
    const sharesGround = sharesWithAlly(view, faction);
    const values = valuesFor(view, faction);
    const goods = {
      ...arsenals(faction).features,
      ...leaderFeatures(leaders),
      ...assetsOf(view, faction),
      ...fortunesOf(view, faction, (board.heirs & (1 << at)) !== 0, turnsLeft),
      lateness: latenessOf(faction),
      waitingSpice: view.players[faction].spiceInFront,
    };
    return {
      faction,
      at,
      bit: 1 << at,
      side: setOf(view, side),
      ally: null,
      sharesGround,
      needed: strongholdsNeeded(view, faction) - extra,
      fewest: (sharesGround ? goalsNeeded(view, false) : strongholdsNeeded(view, faction)) - extra,
      toBeat: (valueFrom((advice) => advice.toBeat?.(view, faction)) ?? []).map((each) => factions.indexOf(each)),
      barred: bindingsOf(view, faction).flatMap(({ term }) => (term.will === 'stay-out' ? term.territory : [])),
      order: order.indexOf(faction),
      isWaiting:
        order.includes(faction) &&
        !(faction === view.shipping?.seat && (view.shipping.shipped || faction === search.seat)),
      spice: view.secrets[faction]?.spice ?? purses[faction],
      pledge: view.secrets[faction]?.allyPledge ?? 0,
      fare: fareFor(view, faction),
      freeRevivals: freeRevivalsOf(view, faction),
      tanks: sizeOf(tanksOf(view, faction)),
      leaders: leaders
        .filter((id) => !view.fought[id])
        .map(strengthOf)
        .sort((a, b) => b - a),
      handicap: 0,
      harvest: withoutAndWithCity(view, faction).map((table) => {
        const collectedBy = (group: Group): number =>
          modified(table, 'harvest', harvestRate(table, faction), { seat: faction, group });
        return { normal: collectedBy({ normal: 1 }), elite: collectedBy({ elite: 1 }) };
      }),
      reserves: null as never,
      stacks: [],
      goods,
      fixed: values.pointsFor(goods),
      weights: values.weights,
      tally: new Tally(),
      hasMoved: true,
      basis: null,
    };
  });
}
