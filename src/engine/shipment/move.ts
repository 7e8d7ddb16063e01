import * as v from 'valibot';
import { arrivalOf, land, partsOf, sourceOf } from '../board/arrival.js';
import { countOf, type Forces, kindsIn, placesOf, totalOf } from '../board/groups.js';
import { isTerritory, territoryOf } from '../board/map.js';
import { forcesClearOfStorm, territoriesHeld, worldsHeld } from '../board/presence.js';
import { promisesOn } from '../commitments/bonds.js';
import { moveThatKeepsPromises, refuseBrokenMove } from '../commitments/journeys.js';
import type { FactionId, TerritoryId } from '../ids.js';
import { without } from '../lists.js';
import { lapse } from '../marks.js';
import { announce } from '../powers/power.js';
import { ask } from '../prompts/open.js';
import { defineQuestion, field, schema } from '../prompts/question.js';
import type { Known, State, Table } from '../state.js';
import { strike } from '../storm/storm.js';
import { defineWords, record } from '../words/catalogue.js';
import { canMove, destinationsOf, originsAllowed, partingWarnings, quoteMove, stormOnWay } from './reach.js';
import { shippingOf } from './shipping.js';

const words = defineWords('move', {
  made: ['movement.group', '{seat} moved {forces} from {from} to {to}.'],
  none: ['shipment.turn', '{seat} made no move.'],
  'second-origin': [
    'skill.planetologist.two-origins',
    'The second group must come from the second territory that you name.',
  ],
  withdrawn: ['karama.redo', 'The move of {seat} was withdrawn.'],
});

const canLeave = (known: Known, seat: FactionId, territory: TerritoryId): boolean =>
  Object.entries(forcesClearOfStorm(known, seat, territory)).some(([from, group]) =>
    kindsIn(group).some((kind) => canMove(known, seat, { [from]: { [kind]: 1 } })),
  );

const footholds = (table: Table, seat: FactionId): TerritoryId[] => [
  ...territoriesHeld(table, seat),
  ...worldsHeld(table, seat),
];

const movableFrom = (known: Known, seat: FactionId): TerritoryId[] =>
  footholds(known, seat).filter((territory) => canLeave(known, seat, territory));

function forcesField(table: Table, seat: FactionId, name: string, from: TerritoryId): field.Fields<Forces> {
  const available = forcesClearOfStorm(table, seat, from);
  return field.forces(name, available, 1, countOf(available));
}

export const move = defineQuestion({
  kind: 'move',
  rule: 'movement.group',
  words: {
    title: 'Move forces',
    help: 'You may move forces from one territory to one place.',
    from: 'From',
    forces: 'Forces',
    alsoFrom: 'Also from',
    alsoForces: 'Forces from there',
    to: 'To',
  },
  schema: v.strictObject({
    from: schema.maybe(schema.arena),
    forces: v.optional(schema.forces, {}),
    alsoFrom: schema.maybe(schema.territory),
    alsoForces: v.optional(schema.forces, {}),
    to: schema.maybe(schema.place),
  }),
  notes: (known, seat) => (moveThatKeepsPromises(known, seat) ? promisesOn(known, seat, 'shipment') : []),
  *fields(known, seat) {
    const from = yield* field.choice('from', 'place', [null, ...movableFrom(known, seat)]);
    if (!from) return;
    const forces = yield* forcesField(known, seat, 'forces', from);
    const others =
      originsAllowed(known, seat) > 1 && isTerritory(from)
        ? without(movableFrom(known, seat).filter(isTerritory), [from])
        : [];
    const alsoFrom = others.length > 0 && (yield* field.choice('alsoFrom', 'place', [null, ...others]));
    const alsoForces = alsoFrom ? yield* forcesField(known, seat, 'alsoForces', alsoFrom) : {};
    const all = { ...forces, ...alsoForces };
    yield* field.location(
      'to',
      destinationsOf(known, seat, all).filter((to) => !refuseBrokenMove(known, seat, { forces: all, to })),
    );
  },
  fallback(known, seat) {
    const order = moveThatKeepsPromises(known, seat);
    return order ? { from: sourceOf(order.forces), ...order } : { from: null };
  },
  quote(known, seat, { from, forces, alsoFrom, alsoForces, to }) {
    const all = { ...forces, ...alsoForces };
    if (!from && !alsoFrom && !to && countOf(all) === 0)
      return refuseBrokenMove(known, seat, null) ?? { ok: true, warnings: partingWarnings(known, seat) };
    const isApart = placesOf(alsoForces).every(
      (place) => !(place in forces) && (!alsoFrom || territoryOf(place) === alsoFrom),
    );
    const terms = isApart ? quoteMove(known, seat, { from, forces: all, to }) : words.refuse('second-origin');
    return (terms.ok && refuseBrokenMove(known, seat, { forces: all, to: to! })) || terms;
  },
  apply(state, seat, { forces, alsoForces, to }) {
    if (to) shippingOf(state).move = { forces: { ...forces, ...alsoForces }, to };
    else words.log(state, 'none', { seat });
  },
});

export function askForMove(state: State): void {
  const { seat, movesLeft } = shippingOf(state);
  const hasMove = movesLeft > 0 && footholds(state, seat).some((territory) => canLeave(state, seat, territory));
  ask(state, move, hasMove ? [seat] : []);
}

export function isMoveStillGood(known: Known): boolean {
  const { seat, move: order } = shippingOf(known);
  return order !== null && quoteMove(known, seat, order).ok;
}

export function withdrawMove(state: State): void {
  const shipping = shippingOf(state);
  shipping.move = null;
  words.log(state, 'withdrawn', { seat: shipping.seat });
}

export function settleMove(state: State): void {
  const shipping = shippingOf(state);
  const order = shipping.move!;
  const arrival = arrivalOf(shipping.seat, order, 'move');
  for (const part of partsOf(order.forces)) {
    words.log(state, 'made', { seat: arrival.seat, forces: totalOf(part), from: sourceOf(part), to: order.to });
  }
  const inStorm = stormOnWay(state, arrival.seat, order);
  land(state, arrival, order.forces);
  if (inStorm) {
    record(state, inStorm);
    strike(state, arrival.seat, order.to, arrival.group);
  }
  shipping.move = null;
  shipping.movesLeft--;
  lapse(state, 'move');
  announce(state, 'arrived', { ...arrival, offPlanet: false });
}
