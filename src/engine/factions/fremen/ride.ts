import * as v from 'valibot';
import { blowOf } from '../../blow/blow.js';
import { locationsOn } from '../../board/annexes.js';
import { arrivalOf, arrive, checkOrder, refuseEntry } from '../../board/arrival.js';
import { countOf, type Forces } from '../../board/groups.js';
import { forcesClearOfStorm, isPresent } from '../../board/presence.js';
import type { FactionId, LocationId, TerritoryId } from '../../ids.js';
import { hasAdvantage } from '../../interrupts/advantage.js';
import { defineEffect } from '../../interrupts/effect.js';
import { askChoice } from '../../interrupts/stack.js';
import { announce, type Power } from '../../powers/power.js';
import { ACCEPTED, defineQuestion, field, type Quoted, schema } from '../../prompts/question.js';
import { type Known, type Order, publicly, type State, type Table } from '../../state.js';
import { defineWords } from '../../words/catalogue.js';

const words = defineWords('ride', {
  made: ['fremen.ride', '{seat} rode the worm with {forces} from {from} to {to}.'],
});

function quoteRide(
  known: Known,
  seat: FactionId,
  answer: { forces: Forces; to: LocationId | null },
  from?: TerritoryId,
): Quoted {
  if (answer.to === null && countOf(answer.forces) === 0) return ACCEPTED;
  const order = checkOrder(known, seat, { ...answer, from });
  return order.ok ? (refuseEntry(known, arrivalOf(seat, order, 'ride')) ?? ACCEPTED) : order;
}

const setOff = defineEffect('fremen.ride', (state, seat) => {
  const order = blowOf(state).ride;
  blowOf(state).ride = null;
  if (!order) return;
  const arrival = arrivalOf(seat, order, 'ride');
  words.log(state, 'made', { seat, forces: arrival.group, from: arrival.from, to: order.to });
  arrive(state, arrival, order.forces);
});

export function declareRide(state: State, seat: FactionId, order: Order): void {
  blowOf(state).ride = order;
  announce(state, 'used', { rule: 'fremen.ride', seat });
  setOff(state, seat);
}

export const mayRide = (table: Table): boolean => hasAdvantage(publicly(table), 'fremen.ride');

export const rideWorm = defineQuestion({
  kind: 'ride',
  rule: 'fremen.ride',
  words: {
    title: 'Ride the worm from {territory}?',
    help: 'Any of your forces there may ride to one place anywhere on the board, free.',
    forces: 'Riders',
    to: 'To',
  },
  schema: v.strictObject({ forces: v.optional(schema.forces, {}), to: schema.maybe(schema.location) }),
  concerns: (table, seat, { territory = '' }) =>
    countOf(forcesClearOfStorm(table, seat, territory)) > 0 && mayRide(table),
  *fields(known, seat, { territory = '' }) {
    const available = forcesClearOfStorm(known, seat, territory);
    const forces = yield* field.forces('forces', available, 0, countOf(available));
    if (countOf(forces) > 0)
      yield* field.location(
        'to',
        locationsOn(known).filter((to) => quoteRide(known, seat, { forces, to }).ok),
      );
  },
  quote: (known, seat, answer, { territory }) => quoteRide(known, seat, answer, territory),
  apply(state, seat, { forces, to }) {
    if (to) declareRide(state, seat, { forces, to });
  },
});

export const ride: Power = {
  reactions: {
    ridesDue(state, { territories }) {
      for (const territory of territories)
        if (isPresent(state, 'fremen', territory)) askChoice(state, rideWorm, 'fremen', { territory });
    },
  },
};
