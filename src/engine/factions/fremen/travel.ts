// The Fremen come from the deep desert, not from off-planet, and walk farther than others.
import { siteOf } from '../../board/annexes.js';
import { isLocation, isSite, territoryOf } from '../../board/map.js';
import { territoriesWithin } from '../../board/paths.js';
import { RESERVES } from '../../ids.js';
import type { Power } from '../../powers/power.js';
import { defineWords } from '../../words/catalogue.js';
import { longerMoveOf } from '../longer-move.js';

const NEAR_GREAT_FLAT = territoriesWithin('great-flat:15', 2);
/** An annex lies one territory beyond the place that it is entered from. */
const BESIDE_GREAT_FLAT = territoriesWithin('great-flat:15', 1);

const words = defineWords('fremen', {
  shipment: ['fremen.shipment', 'Fremen reserves are on the planet, and come free.'],
  'too-far': [
    'fremen.shipment-range',
    'Fremen reserves arrive within 2 territories of the Great Flat, and {to} is farther.',
  ],
});

export const travel: Power = {
  modifiers: {
    shipmentRoute(route, known, { seat, from, to }) {
      if (seat !== 'fremen' || from !== RESERVES || !isLocation(to)) return route;
      return (isSite(to) ? BESIDE_GREAT_FLAT.has(territoryOf(siteOf(known, to))) : NEAR_GREAT_FLAT.has(territoryOf(to)))
        ? { ok: true, note: words.say('shipment'), free: true }
        : words.refuse('too-far', { to });
    },
  },
};

export const longerMove = longerMoveOf('fremen', 'karama.fremen-movement');
