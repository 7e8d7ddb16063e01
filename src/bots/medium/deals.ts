// How `medium` judges a player's shipments and moves for a deal: as it would its own, with the spice that it has counted.
import { countOf, type Forces } from '../../engine/board/groups.js';
import { locationsIn, territoryOf } from '../../engine/board/map.js';
import { forcesClearOfStorm, territoriesHeld } from '../../engine/board/presence.js';
import { standInFor } from '../../engine/commitments/stand-in.js';
import { countIn } from '../../engine/deals/in-force.js';
import type { DealTerm } from '../../engine/deals/terms.js';
import { type FactionId, type Place, RESERVES, type TerritoryId } from '../../engine/ids.js';
import { pursesKnownTo } from '../../engine/learned/purses.js';
import { distinct } from '../../engine/lists.js';
import { newSecrets } from '../../engine/setup/table.js';
import { quoteShipment, shippableFrom } from '../../engine/shipment/quote.js';
import { nearby, quoteMove } from '../../engine/shipment/reach.js';
import { isShipmentOpen } from '../../engine/shipment/shipping.js';
import { spiceIn } from '../../engine/spice/ledger.js';
import type { View } from '../../engine/view.js';
import type { Course } from '../deals/courses.js';
import { DEALS, type Judge, withdrawOffer } from '../deals/tactics.js';
import { FORCE_VALUE, type Tactic, type Tactics } from '../tactic.js';
import { BATTLE_RISK, chanceToWin, denialValue, strongholdValue } from './ground.js';
import { prizes, spiceValueTo, transfers } from './manoeuvres.js';

function seenBy(view: View, faction: FactionId): View {
  if (faction === view.seat) return view;
  const spice = pursesKnownTo(view, view.seat!)[faction];
  // A pack's tactics read its own secrets, so they must be there, as at the deal.
  const { packs } = standInFor(view, view.seat!, 1).secrets[faction];
  return { ...view, seat: faction, secrets: { [faction]: { ...newSecrets(faction), spice, packs } } };
}

/** What a faction stands to lose in a territory where it has forces, or to gain where it needs another's win stopped. */
function stakeIn(view: View, faction: FactionId, territory: TerritoryId): number {
  const count = countIn(view, faction, territory);
  if (count === 0) return denialValue(view, faction, territory) / 4;
  return -(BATTLE_RISK + strongholdValue(view, faction, territory) + spiceIn(view, territory) + count * FORCE_VALUE);
}

const judge: Judge = (view, mover, onlooker, terms) => {
  const table = seenBy(view, mover);
  const places = placesFor(view, terms);
  const stakes = new Map(places.map(territoryOf).map((territory) => [territory, stakeIn(view, onlooker, territory)]));
  const courseOf = (forces: Forces, to: Place, gain: number): Course => {
    const [territory, count] = [territoryOf(to), countOf(forces)];
    const there = countIn(view, mover, territory);
    const chanceWith = (all: number): number => (all > 0 ? chanceToWin(table, mover, territory, all) : 0);
    const effect = stakes.get(territory)! * (chanceWith(there + count) - chanceWith(there));
    // A battle costs even the side that wins it.
    const toll = there === 0 && countIn(view, onlooker, territory) > 0 ? BATTLE_RISK : 0;
    return { territory, count, gains: { [mover]: gain, [onlooker]: effect - toll } };
  };
  const reserves = isShipmentOpen(view, mover) ? shippableFrom(view, mover, RESERVES) : {};
  const shipments = transfers(table, mover, reserves, places, -Infinity).flatMap(({ forces, to, gain }) => {
    const quoted = quoteShipment(table, mover, { forces, to });
    return quoted.ok ? courseOf(forces, to, gain - quoted.price * spiceValueTo(table, mover)) : [];
  });
  const moves = territoriesHeld(view, mover).flatMap((from) => {
    const forces = forcesClearOfStorm(view, mover, from);
    const open = nearby(table, mover, forces).filter(
      (to) => places.includes(to) && territoryOf(to) !== from && quoteMove(table, mover, { forces, to }).ok,
    );
    return transfers(table, mover, forces, open, -Infinity).map((move) => courseOf(move.forces, move.to, move.gain));
  });
  return [shipments, moves];
};

/** The prizes, and the places that these terms name. */
export const placesFor = (view: View, terms: readonly DealTerm[]): Place[] =>
  distinct([...prizes(view), ...terms.flatMap((term) => (term.will === 'go' ? locationsIn(term.territory) : []))]);

const tacticOf =
  (weigh: (typeof DEALS)[keyof typeof DEALS]): Tactic =>
  (view, _, prompt) =>
    weigh(view, prompt, judge)?.answer ?? null;

export const deals: Tactics = {
  ...Object.fromEntries(Object.entries(DEALS).map(([kind, weigh]) => [kind, tacticOf(weigh)])),
  'withdraw-offer': withdrawOffer,
};
