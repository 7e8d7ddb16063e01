// The shipments and moves that a player might make, judged as `medium` would its own.
import * as v from 'valibot';
import { countOf, type Forces } from '../../engine/board/groups.js';
import { territoryOf } from '../../engine/board/map.js';
import { forcesClearOfStorm, territoriesHeld } from '../../engine/board/presence.js';
import { countIn } from '../../engine/deals/in-force.js';
import { isEqual } from '../../engine/difference.js';
import { type FactionId, type Place, RESERVES, type TerritoryId } from '../../engine/ids.js';
import { pursesKnownTo } from '../../engine/learned/purses.js';
import { storesOf } from '../../engine/powers/power.js';
import { newSecrets } from '../../engine/setup/table.js';
import { quoteShipment, shippableFrom } from '../../engine/shipment/quote.js';
import { nearby, quoteMove } from '../../engine/shipment/reach.js';
import { isShipmentOpen } from '../../engine/shipment/shipping.js';
import type { View } from '../../engine/view.js';
import { chanceToWin } from './ground.js';
import { spiceValueTo, transfers } from './manoeuvres.js';

interface Journey {
  territory: TerritoryId;
  count: number;
  gain: number;
  /** By how much it raises the mover's chance in a battle there. */
  edge: number;
}

function journeysIn(view: View, mover: FactionId, places: Place[]): Journey[][] {
  const journeyOf = (forces: Forces, to: Place, gain: number): Journey => {
    const [territory, count] = [territoryOf(to), countOf(forces)];
    const there = countIn(view, mover, territory);
    const chanceWith = (all: number): number => (all > 0 ? chanceToWin(view, mover, territory, all) : 0);
    return { territory, count, gain, edge: chanceWith(there + count) - chanceWith(there) };
  };
  const reserves = isShipmentOpen(view, mover) ? shippableFrom(view, mover, RESERVES) : {};
  const shipments = transfers(view, mover, reserves, places, -Infinity).flatMap(({ forces, to, gain }) => {
    const quoted = quoteShipment(view, mover, { forces, to });
    return quoted.ok ? journeyOf(forces, to, gain - quoted.price * spiceValueTo(view, mover)) : [];
  });
  const moves = territoriesHeld(view, mover).flatMap((from) => {
    const forces = forcesClearOfStorm(view, mover, from);
    const open = nearby(view, mover, forces).filter(
      (to) => places.includes(to) && territoryOf(to) !== from && quoteMove(view, mover, { forces, to }).ok,
    );
    return transfers(view, mover, forces, open, -Infinity).map((move) => journeyOf(move.forces, move.to, move.gain));
  });
  return [shipments, moves];
}

let latest: { given: unknown; journeys: Journey[][] } | undefined;

/** A player's shipments to these places, and then its moves. Another's are judged by the spice that the seat has counted. */
export function journeysOf(view: View, mover: FactionId, places: Place[]): Journey[][] {
  if (mover === view.seat) return journeysIn(view, mover, places);
  const spice = pursesKnownTo(view, view.seat!)[mover];
  const table = { ...view, seat: mover, log: [], secrets: {} };
  // Each rival weighs the same mover in turn, from the same public facts.
  const given = [table, spice, places];
  if (!latest || !isEqual(latest.given, given)) {
    // A pack's tactics read its own secrets, so they must be there, as at the deal.
    const packs = Object.fromEntries(
      storesOf(view).map(({ id, parts }) => [id, parts.secret && v.parse(parts.secret, {})]),
    );
    const secrets = { [mover]: { ...newSecrets(mover), spice, packs } };
    latest = { given, journeys: journeysIn({ ...table, secrets }, mover, places) };
  }
  return latest.journeys;
}
