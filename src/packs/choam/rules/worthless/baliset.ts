import * as v from 'valibot';
import { sourceOf } from '../../../../engine/board/arrival.js';
import { isTerritory, territoryOf } from '../../../../engine/board/map.js';
import { isPresent, territoriesHeld } from '../../../../engine/board/presence.js';
import type { FactionId, TerritoryId } from '../../../../engine/ids.js';
import { isAnyTime, openWindow } from '../../../../engine/interrupts/stack.js';
import { without } from '../../../../engine/lists.js';
import { isMarked, mark } from '../../../../engine/marks.js';
import type { Power } from '../../../../engine/powers/power.js';
import { ACCEPTED, field, schema } from '../../../../engine/prompts/question.js';
import { yetToPlay } from '../../../../engine/seating.js';
import { routesOf } from '../../../../engine/shipment/routes.js';
import { shippingOf } from '../../../../engine/shipment/shipping.js';
import type { Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import type { Facts } from '../../../../engine/words/facts.js';
import { CHOAM } from '../store.js';
import { defineWorthless } from './play.js';

const RULE = 'choam.worthless.baliset';

const words = defineWords('baliset', {
  played: [RULE, 'Baliset closed {territory} to the moves of {other} for this phase.'],
  closed: [RULE, 'CHOAM’s Baliset has closed {territory} to your moves.'],
  unfit: [RULE, 'Name another faction that has yet to move, and a territory where you have forces.'],
});

const barOn = (seat: FactionId): string => `baliset-${seat}`;

const closedTo = (table: Table, seat: FactionId): TerritoryId[] =>
  Object.keys(table.marks).flatMap((key) => (key.startsWith(`${barOn(seat)}/`) ? key.split('/').slice(1) : []));

/** In the window of a declared move, `other` is the mover. */
const factionsFor = (table: Table, { other }: Facts): FactionId[] =>
  other ? [other] : without(yetToPlay(table), [CHOAM]);

const play = defineWorthless({
  card: 'baliset',
  purpose: 'to close {territory} to {other}',
  words: {
    title: 'Play Baliset?',
    help: 'For the rest of this phase, one faction cannot move into or through one territory where you have forces. It may still ship in.',
    faction: 'Against',
    territory: 'Close',
  },
  schema: v.strictObject({ faction: schema.faction, territory: schema.territory }),
  concerns: (table, seat, about) =>
    table.phase === 'shipment' &&
    (about.other !== undefined || !table.shipping?.move) &&
    factionsFor(table, about).length > 0 &&
    territoriesHeld(table, seat).length > 0 &&
    isAnyTime(table),
  *fields(known, seat, about) {
    yield* field.choice('faction', 'faction', factionsFor(known, about));
    yield* field.choice('territory', 'place', [about.territory ?? [], territoriesHeld(known, seat)].flat());
  },
  quote: (known, seat, { faction, territory }, about) =>
    factionsFor(known, about).includes(faction) && isPresent(known, seat, territory) ? ACCEPTED : words.refuse('unfit'),
  target: ({ faction, territory }) => ({ other: faction, territory }),
  effect(state, { other, territory }) {
    mark(state, barOn(other!), territory!, 'phase');
    words.log(state, 'played', { seat: CHOAM, other, territory });
  },
});

export const baliset: Power = {
  standing: [play],
  modifiers: {
    closedToMoves: (closed, known, { seat }) => [...closed, ...closedTo(known, seat)],
    entryRefusal(refusal, known, { seat, from, to, by }) {
      const territory = territoryOf(to);
      return by === 'move' && territory !== from && isMarked(known, barOn(seat), territory)
        ? words.refuse('closed', { territory })
        : refusal;
    },
  },
  reactions: {
    moveDeclared(state, { seat }) {
      if (seat === CHOAM) return;
      const order = shippingOf(state).move!;
      const entered = without(
        [territoryOf(order.to), ...routesOf(state, seat, order).flat()],
        [sourceOf(order.forces)],
      );
      const territory = entered.find((each) => isTerritory(each) && isPresent(state, CHOAM, each));
      if (territory) openWindow(state, [play], { other: seat, territory });
    },
  },
};
