// A shipment and a move that are prepared ahead, and whether each still holds when its turn comes.
import { arrivalOf, land, refuseMissing } from '../engine/board/arrival.js';
import { countOf, type Forces, placesOf } from '../engine/board/groups.js';
import { isLocation, locationsIn, territoryOf } from '../engine/board/map.js';
import { isInStorm } from '../engine/board/presence.js';
import { isHome } from '../engine/board/worlds.js';
import { copyOf } from '../engine/copy.js';
import { type FactionId, PHASES, type Place, RESERVES } from '../engine/ids.js';
import { distinct } from '../engine/lists.js';
import { quote } from '../engine/prompts/check.js';
import type { Answer } from '../engine/prompts/fields.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import { startShipping } from '../engine/shipment/shipping.js';
import type { Order, State, Table } from '../engine/state.js';
import type { View } from '../engine/view.js';
import type { Prepared } from '../storage/label.js';

/** The turn of a seat's next shipment or move. */
export function turnOfJourney({ turn, phase, done, shipping }: Table, seat: FactionId): number {
  const isLater = PHASES.indexOf(phase as (typeof PHASES)[number]) > PHASES.indexOf('shipment');
  const hasGone = phase === 'shipment' && (shipping?.seat === seat ? shipping.movesLeft === 0 : done.includes(seat));
  return isLater || hasGone ? turn + 1 : turn;
}

/** What the seat has yet to do in that turn. A shipment that has been declared counts as made. */
export function stepsLeft(view: View): Prepared['kind'][] {
  const { shipping, seat, turn } = view;
  const isUnderWay = shipping?.seat === seat && turnOfJourney(view, seat) === turn;
  return isUnderWay && (shipping.shipped || shipping.shipment) ? ['move'] : ['ship', 'move'];
}

/** The seat's view as if it were asked to ship or to move now, on the board as it stands and after these steps. */
export function supposing(view: View, kind: Prepared['kind'], earlier: Prepared[]): View {
  const seat = view.seat!;
  const { log, ...known } = view;
  const state = copyOf(known) as unknown as State;
  const turn = turnOfJourney(view, seat);
  if (turn > view.turn) [state.marks, state.players[seat].shipments] = [{}, []];
  if (turn > view.turn || view.shipping?.seat !== seat) startShipping(state, seat);
  const asked = { question: kind, seats: [seat], serial: -1 };
  Object.assign(state, {
    turn,
    phase: 'shipment',
    up: seat,
    asked,
    stack: [],
    auction: null,
    battle: null,
    offers: {},
    log: [],
    raised: [],
  });
  // Promises are held against the real move.
  state.secrets[seat].commitments = [];
  for (const order of earlier.map(({ answer }): Order => JSON.parse(answer)).filter(({ to }) => to)) {
    if (refuseMissing(state, seat, order.forces)) continue;
    land(state, arrivalOf(seat, order, 'shipment'), order.forces);
    state.players[seat].shipments = [...state.players[seat].shipments, { to: order.to, count: countOf(order.forces) }];
  }
  return { ...state, log } as unknown as View;
}

/** Whatever the packs show about these places, such as a token, wherever they keep it. */
function mentionsOf(names: string[], value: unknown, path = ''): string[] {
  if (typeof value !== 'object' || value === null) return names.includes(value as string) ? [`${path}=${value}`] : [];
  return Object.entries(value).flatMap(([key, part]) =>
    names.includes(key)
      ? [`${path}/${key}=${JSON.stringify(part)}`]
      : mentionsOf(names, part, Array.isArray(value) ? path : `${path}/${key}`),
  );
}

/** All that everyone can see in a territory or on a world, but for the seat's own reserves, which its revival changes. */
function sightOf(table: Table, seat: FactionId, place: Place): string[] {
  const spots = place === RESERVES ? [] : locationsIn(place);
  const forces = table.options.factions
    .filter((each) => each !== seat || !isHome(table.options, seat, place))
    .flatMap((each) => spots.map((spot) => [each, spot, table.players[each].forces[spot]] as const))
    .flatMap(([each, spot, group]) => (group ? [`${each} ${spot} ${Object.entries(group).sort()}`] : []));
  const ground = spots
    .filter(isLocation)
    .map((spot) => `${table.spice[spot] ?? 0}${isInStorm(table, spot) ? ' storm' : ''}`);
  const tokens = isHome(table.options, seat, place) ? [] : mentionsOf([place, ...spots], [table.packs, table.annexes]);
  return [...forces, ...ground, ...tokens.sort()];
}

/** An alliance changes what it means to arrive among others, and a move counts on the shipment before it. */
function seenIn(table: Table, seat: FactionId, places: Place[]): string {
  const { ally, shipments } = table.players[seat];
  return [ally, shipments.map(({ to }) => to), ...places.flatMap((place) => sightOf(table, seat, place))].join(';');
}

function placesTouched(answer: Answer): Place[] {
  const { forces = {}, alsoForces = {}, to } = answer as { forces?: Forces; alsoForces?: Forces; to?: Place };
  return to
    ? [...placesOf(forces), ...placesOf(alsoForces), to].map((place) =>
        isLocation(place) ? territoryOf(place) : place,
      )
    : [];
}

/** `view` is the supposed one in which the answer was given. */
export function prepared(view: View, kind: Prepared['kind'], answer: Answer): Prepared {
  const places = distinct(placesTouched(answer));
  // The ally's share is worked out afresh, from the pledge as it then is.
  const { allyPays: _, ...given } = answer;
  return { kind, turn: view.turn, answer: JSON.stringify(given), places, seen: seenIn(view, view.seat!, places) };
}

/** The step's answer, if it is for this prompt, its places are as they were, and the rules still take it. */
export function preparedAnswer(step: Prepared | undefined, { kind, seat, id }: Prompt, view: View): Answer | null {
  if (step?.kind !== kind || step.turn !== view.turn) return null;
  try {
    const answer = JSON.parse(step.answer);
    return step.seen === seenIn(view, seat, step.places) && quote(view, { seat, prompt: id, answer }).ok
      ? answer
      : null;
  } catch {
    // A client wrote the step, and may have named what does not exist.
    return null;
  }
}
