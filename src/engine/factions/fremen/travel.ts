// The Fremen come from the deep desert, not from off-planet, and walk farther than others.
import { isLocation, territoryOf } from '../../board/map.js';
import { territoriesWithin } from '../../board/paths.js';
import { RESERVES } from '../../ids.js';
import { asIfCancelled, declare, defineAdvantage, isCancelled } from '../../interrupts/advantage.js';
import { modified, type Power } from '../../powers/power.js';
import { isMoveStillGood } from '../../shipment/move.js';
import { shippingOf } from '../../shipment/shipping.js';
import type { State } from '../../state.js';
import { defineWords } from '../../words/catalogue.js';

const RANGE = 2;
const NEAR_GREAT_FLAT = territoriesWithin('great-flat:15', 2);

const words = defineWords('fremen', {
  shipment: ['fremen.shipment', 'Fremen reserves are on the planet, and come free.'],
  'too-far': [
    'fremen.shipment-range',
    'Fremen reserves arrive within 2 territories of the Great Flat, and {to} is farther.',
  ],
});

const walkFarther = defineAdvantage({
  id: 'karama.fremen-movement',
  lasts: 'move',
  words: {
    name: 'a move of two territories',
    declared: '{seat} set out to move two territories, to {to}.',
    cancelling: 'Cancelled, this move reaches only one territory, and they choose again.',
  },
});

/** A move needs the second territory to arrive at all, or for a detour that gains something. */
function needsRange(state: State): boolean {
  const seat = 'fremen';
  const slowed = asIfCancelled(state, walkFarther, seat);
  return (
    !isMoveStillGood(slowed) ||
    modified(slowed, 'gainsOnRoute', 0, { seat }) < modified(state, 'gainsOnRoute', 0, { seat })
  );
}

export const travel: Power = {
  modifiers: {
    shipmentRoute(route, _, { seat, from, to }) {
      if (seat !== 'fremen' || from !== RESERVES || !isLocation(to)) return route;
      return NEAR_GREAT_FLAT.has(territoryOf(to))
        ? { ok: true, note: words.say('shipment'), free: true }
        : words.refuse('too-far', { to });
    },
    moveRange: (range, known, { seat }) =>
      seat === 'fremen' && !isCancelled(known, walkFarther, seat) ? Math.max(range, RANGE) : range,
  },
  reactions: {
    moveDeclared(state, { seat }) {
      if (seat !== 'fremen' || !needsRange(state)) return;
      declare(state, walkFarther, seat, { to: shippingOf(state).move!.to });
    },
  },
};
