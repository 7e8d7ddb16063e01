// How far forces can move, and the one quote for a move.
import { locationsOn } from '../board/annexes.js';
import { arrivalOf, checkOrder, partsOf, refuseEntry, sourceOf } from '../board/arrival.js';
import { contains, fightersIn, type Forces, type Group, placesOf, totalOf } from '../board/groups.js';
import { isLocation, territoryOf } from '../board/map.js';
import { distancesFrom } from '../board/paths.js';
import { forcesIn, isFullFor, isInStorm, occupiesCity } from '../board/presence.js';
import { isHome, worldsIn } from '../board/worlds.js';
import type { FactionId, LocationId, Place } from '../ids.js';
import { modified } from '../powers/power.js';
import type { Quoted } from '../prompts/question.js';
import type { Known, Order } from '../state.js';
import { defineWords, type Refused } from '../words/catalogue.js';
import type { Sentence } from '../words/facts.js';
import { doomedTerritories } from './shipping.js';

const ORNITHOPTER_RANGE = 3;

const words = defineWords('move', {
  'off-board': ['movement.group', 'A move starts and ends on the board.'],
  'too-far': ['movement.range', '{to} is {count} territories away, and these forces move {limit}.'],
  blocked: ['movement.path', 'The storm, or a territory that these forces cannot cross, closes every way to {to}.'],
  ornithopters: ['movement.ornithopters', 'Ornithopters: with a city, your forces move up to 3 territories.'],
  doomed: [
    'alliance.separation',
    'Your forces left in {territory} die when your turn ends, because your ally is there.',
  ],
});

export interface MoveAnswer {
  from?: Place | null;
  forces: Forces;
  to: Place | null;
}

const printedRange = (known: Known, seat: FactionId): number => (occupiesCity(known, seat) ? ORNITHOPTER_RANGE : 1);

export const rangeOf = (known: Known, seat: FactionId, group: Group, origins = 1): number =>
  modified(known, 'moveRange', printedRange(known, seat), { seat, group, origins });

export const originsAllowed = (known: Known, seat: FactionId): number => modified(known, 'moveOrigins', 1, { seat });

/** Where some forces may set foot on their way. */
export function passableFor(
  known: Known,
  seat: FactionId,
  forces: Forces,
  bravesStorm = false,
): (location: LocationId) => boolean {
  const fights = fightersIn(totalOf(forces)) > 0;
  const closed = modified(known, 'closedToMoves', [], { seat }).filter((territory) => territory !== sourceOf(forces));
  return (location) =>
    (bravesStorm || !isInStorm(known, location)) &&
    !closed.includes(territoryOf(location)) &&
    !(fights && isFullFor(known, seat, territoryOf(location)));
}

/** The borders that the part with the longest way must cross. */
export function distanceOf(
  known: Known,
  seat: FactionId,
  { forces, to }: Order,
  range = Infinity,
  bravesStorm = false,
): number {
  // Walked from the end, which may be a stronghold that the forces can enter but not cross.
  const distances = distancesFrom(to, range, passableFor(known, seat, forces, bravesStorm), known);
  return Math.max(...placesOf(forces).map((from) => distances.get(from) ?? Infinity));
}

/** What ending the turn now would cost this seat, if `leaving` leave first. */
export function partingWarnings(known: Known, seat: FactionId, leaving: Forces = {}): Sentence[] {
  return doomedTerritories(known, seat)
    .filter((territory) =>
      Object.entries(forcesIn(known, seat, territory)).some(([place, group]) => !contains(leaving[place], group)),
    )
    .map((territory) => words.say('doomed', { territory }));
}

/** homeworld.emperor.transfer: a faction with two worlds may move from one to the other. */
const isBetweenHomes = (known: Known, seat: FactionId, { forces, to }: Order): boolean =>
  [to, ...placesOf(forces)].every((place) => isHome(known.options, seat, place));

/** Checks the forces of one territory, and gives how far they go. */
function checkPart(
  known: Known,
  seat: FactionId,
  answer: MoveAnswer,
  origins: number,
  bravesStorm: boolean,
): { ok: true; distance: number } | Refused {
  const order = checkOrder(known, seat, answer);
  if (!order.ok) return order;
  const { forces, to } = order;
  if (isBetweenHomes(known, seat, order)) return { ok: true, distance: 0 };
  if (![to, ...placesOf(forces)].every(isLocation)) return words.refuse('off-board');
  const refusal =
    refuseEntry(known, arrivalOf(seat, order, 'move'), bravesStorm) ??
    modified(known, 'orderRefusal', null, { seat, order, by: 'move' });
  if (refusal) return refusal;
  const limit = rangeOf(known, seat, totalOf(forces), origins);
  const distance = distanceOf(known, seat, order, limit, bravesStorm);
  if (distance <= limit) return { ok: true, distance };
  const count = distanceOf(known, seat, order, Infinity, bravesStorm);
  return count === Infinity ? words.refuse('blocked', { to }) : words.refuse('too-far', { to, count, limit });
}

function quoteWay(known: Known, seat: FactionId, answer: MoveAnswer, bravesStorm: boolean): Quoted {
  const { from, forces, to } = answer;
  const parts = partsOf(forces);
  const isJoint =
    parts.length > 1 &&
    placesOf(forces).every(isLocation) &&
    parts.length <= originsAllowed(known, seat) &&
    (!from || parts.map(sourceOf).includes(from));
  let farthest = 0;
  for (const part of isJoint ? parts.map((each) => ({ forces: each, to })) : [answer]) {
    const checked = checkPart(known, seat, part, isJoint ? parts.length : 1, bravesStorm);
    if (!checked.ok) return checked;
    farthest = Math.max(farthest, checked.distance);
  }
  const refusal = isJoint && refuseEntry(known, arrivalOf(seat, { forces, to: to! }, 'move'), bravesStorm);
  if (refusal) return refusal;
  return {
    ok: true,
    notes: farthest > 1 && occupiesCity(known, seat) && !totalOf(forces).advisor ? [words.say('ornithopters')] : [],
    warnings: (known.shipping?.movesLeft ?? 1) > 1 ? [] : partingWarnings(known, seat, forces),
  };
}

export const leaveToBrave = (known: Known, seat: FactionId): Sentence | null =>
  modified(known, 'bravesStorm', null, { seat });

/** A way that is clear of the storm comes first. `inStorm` tells of the losses on any other. */
export function quoteMove(known: Known, seat: FactionId, answer: MoveAnswer): Quoted<{ inStorm?: Sentence }> {
  const clear = quoteWay(known, seat, answer, false);
  const inStorm = !clear.ok && leaveToBrave(known, seat);
  if (!inStorm) return clear;
  const braved = quoteWay(known, seat, answer, true);
  return braved.ok ? { ...braved, inStorm, warnings: [inStorm, ...braved.warnings!] } : braved;
}

/** For a move that is legal. */
export function stormOnWay(known: Known, seat: FactionId, order: Order): Sentence | undefined {
  const quoted = leaveToBrave(known, seat) && quoteMove(known, seat, order);
  return quoted?.ok ? quoted.inStorm : undefined;
}

/** Within range, whether or not the forces may go there. */
export function nearby(known: Known, seat: FactionId, forces: Forces): Place[] {
  const [from] = placesOf(forces);
  if (!from) return [];
  if (!isLocation(from)) return worldsIn(known.options).map(({ id }) => id);
  const range = rangeOf(known, seat, totalOf(partsOf(forces)[0]!));
  const bravesStorm = leaveToBrave(known, seat) !== null;
  const near = distancesFrom(from, range, (location) => bravesStorm || !isInStorm(known, location), known);
  return locationsOn(known).filter((to) => near.has(to));
}

export const canMove = (known: Known, seat: FactionId, forces: Forces): boolean =>
  nearby(known, seat, forces).some((to) => quoteMove(known, seat, { forces, to }).ok);

/** Every place where these forces may end a move. */
export const destinationsOf = (known: Known, seat: FactionId, forces: Forces): Place[] =>
  nearby(known, seat, forces).filter((to) => quoteMove(known, seat, { forces, to }).ok);
