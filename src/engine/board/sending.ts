// Forces that a card or a token lets travel, free, outside any shipment or move.
import * as v from 'valibot';
import type { FactionId, LocationId, Place } from '../ids.js';
import { distinct } from '../lists.js';
import { modified } from '../powers/power.js';
import {
  ACCEPTED,
  type AnyQuestion,
  defineQuestion,
  field,
  type Question,
  type Quoted,
  schema,
} from '../prompts/question.js';
import type { MoveAnswer } from '../shipment/reach.js';
import type { Arrival, Known, Order, State, Table } from '../state.js';
import { defineWords, record } from '../words/catalogue.js';
import type { Facts } from '../words/facts.js';
import { locationsOn } from './annexes.js';
import { arrivalOf, arrive, checkOrder, originOf, refuseEntry, sourceOf } from './arrival.js';
import { countOf, type Forces, isAmong, placesOf } from './groups.js';
import { territoryOf } from './map.js';
import { forcesAt, isInStorm, locationsHeld } from './presence.js';
import { homesOf } from './worlds.js';

const words = defineWords('sending', {
  made: ['ecaz.arrival.not-a-shipment', '{seat} sent {forces} from {from} to {to}, free.'],
  unfit: [
    'ecaz.arrival.not-a-shipment',
    'Choose at most {limit} of the forces on offer, and one of the places open to them.',
  ],
});

interface Sending extends Pick<Question, 'kind' | 'rule'> {
  /** `go` and `stay` label its two buttons. */
  words: Question['words'] & { go: string; stay: string };
  /** The forces on offer. If they stand in several territories, one is chosen first. */
  available(table: Table, seat: FactionId, about: Facts): Forces;
  limit?: number;
  places?(table: Table, about: Facts): readonly LocationId[];
  /** The kind of journey whose bars apply, and the kind that others are told of. */
  barredAs?: Arrival['by'];
  by?: Arrival['by'];
  /** Takes the order, where the forces do not land at once. */
  declare?(state: State, seat: FactionId, order: Order): void;
}

export const fromReserves = (table: Table, seat: FactionId): Forces =>
  forcesAt(table, seat, homesOf(table.options, seat));

export const fromBoard = (table: Table, seat: FactionId): Forces =>
  forcesAt(
    table,
    seat,
    locationsHeld(table, seat).filter((place) => !isInStorm(table, place)),
  );

export function defineSending(sending: Sending): AnyQuestion {
  const { kind, rule, available, limit = Infinity, by = 'sending', barredAs = by } = sending;
  const placesFor = (table: Table, about: Facts): readonly LocationId[] =>
    sending.places?.(table, about) ?? locationsOn(table);
  const originsFor = (table: Table, seat: FactionId, about: Facts): Place[] =>
    distinct(placesOf(available(table, seat, about)).map((place) => originOf(table, seat, place)));

  function quote(known: Known, seat: FactionId, answer: MoveAnswer, about: Facts): Quoted {
    if (answer.to === null && countOf(answer.forces) === 0) return ACCEPTED;
    const order = checkOrder(known, seat, answer);
    if (!order.ok) return order;
    const { forces, to } = order;
    const offered = available(known, seat, about);
    const isOffered =
      isAmong(forces, offered) && placesFor(known, about).includes(to) && sourceOf(forces) !== territoryOf(to);
    if (!isOffered || countOf(forces) > limit)
      return { ok: false, why: { ...words.say('unfit', { limit: Math.min(limit, countOf(offered)) }), rule } };
    return (
      refuseEntry(known, arrivalOf(seat, order, barredAs)) ??
      modified(known, 'orderRefusal', null, { seat, order, by: 'move' }) ??
      ACCEPTED
    );
  }

  return defineQuestion({
    kind,
    rule,
    words: { from: 'From', forces: 'Forces', to: 'To', ...sending.words },
    schema: v.strictObject({
      from: schema.maybe(v.string()),
      forces: v.optional(schema.forces, {}),
      to: schema.maybe(schema.location),
    }),
    concerns: (table, seat, about) =>
      countOf(available(table, seat, about)) > 0 && placesFor(table, about).some((to) => !isInStorm(table, to)),
    *fields(known, seat, about) {
      const origins = originsFor(known, seat, about);
      const from = origins.length > 1 ? yield* field.choice('from', 'place', origins) : origins[0];
      const offered = Object.fromEntries(
        Object.entries(available(known, seat, about)).filter(([place]) => originOf(known, seat, place) === from),
      );
      const forces = yield* field.forces('forces', offered, 0, Math.min(limit, countOf(offered)));
      if (countOf(forces) > 0)
        yield* field.location(
          'to',
          placesFor(known, about).filter((to) => quote(known, seat, { forces, to }, about).ok),
        );
    },
    quote,
    apply(state, seat, { forces, to }) {
      if (to === null) return;
      if (sending.declare) return sending.declare(state, seat, { forces, to });
      const arrival = arrivalOf(seat, { forces, to }, by);
      record(state, { ...words.say('made', { seat, forces: arrival.group, from: arrival.from, to }), rule });
      arrive(state, arrival, forces);
    },
  });
}
