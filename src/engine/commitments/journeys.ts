// The shipments and moves that keep a seat's bonds.
import { arrivalOf, land } from '../board/arrival.js';
import { countOf, take, totalOf } from '../board/groups.js';
import { locationsIn, territoryOf } from '../board/map.js';
import { forcesClearOfStorm, isInStorm, territoriesHeld } from '../board/presence.js';
import { countIn } from '../deals/in-force.js';
import { FORCES_PER_FACTION } from '../factions/sheets.js';
import type { FactionId, Place } from '../ids.js';
import { distinct, range, sum, without } from '../lists.js';
import { modified } from '../powers/power.js';
import { destinationsIn, quoteShipment, shipmentSources, shippableFrom } from '../shipment/quote.js';
import { leaveToBrave, nearby, quoteMove, stormOnWay } from '../shipment/reach.js';
import { doomedTerritories, isShipmentOpen } from '../shipment/shipping.js';
import type { Known, Order, Table } from '../state.js';
import { conditionsIn, truthOf } from '../truthtrance/claims.js';
import { isTrueOfShipments } from '../truthtrance/judge.js';
import type { Refused } from '../words/catalogue.js';
import { type Bond, bondsOn, type GoingBond, refuseFor } from './bonds.js';

const goalsAmong = (bonds: Bond[]): GoingBond[] => bonds.filter((bond) => 'needed' in bond);

const lackOf = (table: Table, seat: FactionId, { needed, territory }: GoingBond): number =>
  needed - (doomedTerritories(table, seat).includes(territory) ? 0 : countIn(table, seat, territory));

/** With the forces that would outlive the landing. */
function after(known: Known, seat: FactionId, order: Order | null | undefined, by: 'shipment' | 'move'): Known {
  if (!order) return known;
  const [player, { to }, count] = [{ ...known.players[seat] }, order, countOf(order.forces)];
  const table = { ...known, players: { ...known.players, [seat]: player } };
  const isStruck = by === 'move' ? stormOnWay(known, seat, order) : isInStorm(known, to);
  // The toll can depend on how the forces come, so it is asked for as if the order had been given.
  const lost = isStruck
    ? modified({ ...known, shipping: { ...known.shipping!, [by]: order } }, 'stormLosses', count, {
        seat,
        group: totalOf(order.forces),
        place: to,
      })
    : 0;
  const forces = take(order.forces, count - lost);
  if (by === 'shipment') player.shipments = [...player.shipments, { to, count }];
  if (lost < count) land(table, arrivalOf(seat, { ...order, forces }, by), forces);
  return table;
}

/** The sizes of a moving party that may bring so many forces. The storm takes half of one that meets it. */
const partiesFor = (known: Known, seat: FactionId, lack: number): number[] =>
  leaveToBrave(known, seat) ? [lack, 2 * lack] : [lack];

/** First moves, of at most `moves`, that bring the promised forces. `null` if they are there. */
function* movesThatArrive(known: Known, seat: FactionId, goals: GoingBond[], moves: number): Generator<Order | null> {
  const goal = goals.find((each) => lackOf(known, seat, each) > 0);
  if (!goal) return yield null;
  for (const count of partiesFor(known, seat, lackOf(known, seat, goal))) {
    for (const from of moves > 0 ? without(territoriesHeld(known, seat), [goal.territory]) : []) {
      const forces = take(forcesClearOfStorm(known, seat, from), count);
      const inRange = countOf(forces) === count ? nearby(known, seat, forces) : [];
      for (const to of inRange.filter((each) => territoryOf(each) === goal.territory)) {
        const order = { forces, to };
        if (quoteMove(known, seat, order).ok && canArrive(after(known, seat, order, 'move'), seat, goals, moves - 1))
          yield order;
      }
    }
  }
}

const canArrive = (known: Known, seat: FactionId, goals: GoingBond[], moves: number): boolean =>
  !movesThatArrive(known, seat, goals, moves).next().done;

/** The first bond that the seat could not keep, with the shipments of this turn and one more. */
function brokenByShipment(known: Known, seat: FactionId, order: Order | null, bonds: Bond[]): Bond | undefined {
  const shipments = [
    ...known.players[seat].shipments,
    ...(order ? [{ to: order.to, count: countOf(order.forces) }] : []),
  ];
  const untrue = bonds.find(
    (bond) => 'claim' in bond && truthOf(bond.claim, (each) => isTrueOfShipments(shipments, each)) !== bond.holds,
  );
  const goals = goalsAmong(bonds);
  if (untrue ?? goals.length === 0) return untrue;
  const { move, movesLeft = 1 } = known.shipping?.seat === seat ? known.shipping : {};
  const table = after(after(known, seat, order, 'shipment'), seat, move, 'move');
  if (canArrive(table, seat, goals, movesLeft - Number(Boolean(move)))) return undefined;
  return goals.find((goal) => lackOf(table, seat, goal) > 0);
}

export const refuseBrokenShipment = (known: Known, seat: FactionId, order: Order | null): Refused | null =>
  refuseFor(brokenByShipment(known, seat, order, bondsOn(known, seat, 'shipment')));

/** Legal shipments that keep the bonds, the smallest first. `null` is no shipment. */
export function* shipmentsThatKeepPromises(
  known: Known,
  seat: FactionId,
  bonds = bondsOn(known, seat, 'shipment'),
): Generator<Order | null> {
  const keeps = (order: Order | null): boolean => !brokenByShipment(known, seat, order, bonds);
  const declared = known.shipping?.seat === seat && known.shipping.shipment;
  if (declared) return yield* [declared].filter(keeps);
  if (keeps(null)) yield null;
  if (!isShipmentOpen(known, seat)) return;
  const goals = goalsAmong(bonds);
  const lacks = goals.map((goal) => Math.max(0, lackOf(known, seat, goal)));
  // Conditions set only lower bounds, so the cheapest shipment of each sort is exactly at one of them.
  const bounds = bonds
    .flatMap((bond) => ('claim' in bond ? conditionsIn(bond.claim) : []))
    .flatMap((each) => ('atLeast' in each ? each.atLeast : []));
  // A move may bring any part of what a deal asks for, and the storm may take half.
  const most = Math.min(FORCES_PER_FACTION, 2 * Math.max(1, ...lacks));
  const counts = distinct([...bounds, ...range(1, most)]).sort((a, b) => a - b);
  // A pledge lapses with its phase and can be withdrawn. So it keeps no deal, and in Bidding no promise.
  const allyPays = known.phase === 'shipment' && goals.length === 0 ? null : 0;
  const direct = goals.flatMap(({ territory }) => locationsIn(territory));
  // Elsewhere, one force can win a city's ornithopters. More are of use only if they make up a party that moves on.
  const parties = [...lacks, sum(lacks)].flatMap((lack) => partiesFor(known, seat, lack));
  const isOfUse = (count: number, to: Place): boolean =>
    [1, ...bounds].includes(count) ||
    parties.some((party) => [count, count + countOf(shippableFrom(known, seat, territoryOf(to)))].includes(party));
  const [sources, elsewhere] = [shipmentSources(known, seat), without(destinationsIn(known), direct)];
  for (const isDirect of [true, false]) {
    for (const count of counts) {
      const places = isDirect ? direct : elsewhere.filter((to) => isOfUse(count, to));
      for (const from of sources) {
        const forces = take(shippableFrom(known, seat, from), count);
        for (const to of countOf(forces) === count ? places : [])
          if (quoteShipment(known, seat, { forces, to, allyPays }).ok && keeps({ forces, to })) yield { forces, to };
      }
    }
  }
}

/** The move that keeps the seat's deals, where it needs one. */
export function moveThatKeepsPromises(known: Known, seat: FactionId): Order | null | undefined {
  const [order] = movesThatArrive(known, seat, goalsAmong(bondsOn(known, seat, 'shipment')), known.shipping!.movesLeft);
  return order;
}

/** `null` is no move. */
export function refuseBrokenMove(known: Known, seat: FactionId, order: Order | null): Refused | null {
  const goals = goalsAmong(bondsOn(known, seat, 'shipment'));
  if (goals.length === 0 || moveThatKeepsPromises(known, seat) === undefined) return null;
  const table = after(known, seat, order, 'move');
  if (canArrive(table, seat, goals, order ? known.shipping!.movesLeft - 1 : 0)) return null;
  return refuseFor(goals.find((goal) => lackOf(table, seat, goal) > 0));
}
