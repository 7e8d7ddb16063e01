import * as v from 'valibot';
import { arrivalOf, land } from '../board/arrival.js';
import { countOf } from '../board/groups.js';
import { forcesClearOfStorm, territoriesHeld } from '../board/presence.js';
import type { FactionId, TerritoryId } from '../ids.js';
import { lapse } from '../marks.js';
import { announce } from '../powers/power.js';
import * as field from '../prompts/fields.js';
import { ask } from '../prompts/open.js';
import { defineQuestion } from '../prompts/question.js';
import * as schema from '../prompts/schemas.js';
import type { Known, State } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { canMove, destinationsOf, partingWarnings, quoteMove } from './reach.js';
import { shippingOf } from './shipping.js';

const words = defineWords('move', {
  made: ['movement.group', '{seat} moved {forces} from {from} to {to}.'],
  none: ['shipment.turn', '{seat} made no move.'],
  withdrawn: ['karama.redo', 'The move of {seat} was withdrawn.'],
});

const canLeave = (known: Known, seat: FactionId, territory: TerritoryId): boolean =>
  Object.entries(forcesClearOfStorm(known, seat, territory)).some(([from, group]) =>
    canMove(known, seat, { [from]: group }),
  );

const movableFrom = (known: Known, seat: FactionId): TerritoryId[] =>
  territoriesHeld(known, seat).filter((territory) => canLeave(known, seat, territory));

export const move = defineQuestion({
  kind: 'move',
  rule: 'movement.group',
  words: {
    title: 'Move forces',
    help: 'You may move forces from one territory to one place.',
    from: 'From',
    forces: 'Forces',
    to: 'To',
  },
  schema: v.strictObject({
    from: schema.maybe(schema.territory),
    forces: v.optional(schema.forces, {}),
    to: schema.maybe(schema.place),
  }),
  *fields(known, seat) {
    const from = yield* field.choice('from', 'place', [null, ...movableFrom(known, seat)]);
    if (!from) return;
    const available = forcesClearOfStorm(known, seat, from);
    const forces = yield* field.forces('forces', available, 1, countOf(available));
    yield* field.location('to', destinationsOf(known, seat, forces));
  },
  quote(known, seat, answer) {
    const isPass = !answer.from && !answer.to && countOf(answer.forces) === 0;
    return isPass ? { ok: true, warnings: partingWarnings(known, seat) } : quoteMove(known, seat, answer);
  },
  apply(state, seat, { forces, to }) {
    if (to) shippingOf(state).move = { forces, to };
    else words.log(state, 'none', { seat });
  },
});

export function askForMove(state: State): void {
  const { seat } = shippingOf(state);
  const hasMove = territoriesHeld(state, seat).some((territory) => canLeave(state, seat, territory));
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
  words.log(state, 'made', { seat: arrival.seat, forces: arrival.group, from: arrival.from, to: arrival.to });
  land(state, arrival, order.forces);
  shipping.move = null;
  shipping.movesLeft--;
  lapse(state, 'move');
  announce(state, 'arrived', { ...arrival, offPlanet: false });
}
