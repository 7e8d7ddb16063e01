// The Hidden Mobile Stronghold as a place: where it points, and who can get in.
import * as v from 'valibot';
import { isAnnex, isStronghold, LOCATIONS, POLAR_SINK, territoryOf } from '../../../engine/board/map.js';
import { isInStorm } from '../../../engine/board/presence.js';
import type { LocationId } from '../../../engine/ids.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import type { State, Table } from '../../../engine/state.js';
import { isBeforeFirstStorm } from '../../../engine/turn.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { IXIANS } from './store.js';

export const HMS = 'hidden-mobile-stronghold';

const words = defineWords('hms', {
  placed: ['ixians.hms.place', '{seat} placed the Hidden Mobile Stronghold at {to}.'],
  'no-site': ['ixians.hms.place', 'The stronghold points at a place that is clear of the storm and no stronghold.'],
  'no-shipment': ['ixians.hms.ship', 'Only the Ixians can ship into the Hidden Mobile Stronghold.'],
  stormbound: ['ixians.hms.enter', 'The Hidden Mobile Stronghold points into the storm, and nobody can enter it.'],
});

/** `undefined` until it has been placed. */
export const pointerOf = (table: Table): LocationId | undefined => table.annexes[HMS];

export function pointAt(state: State, location: LocationId): void {
  state.annexes = { ...state.annexes, [HMS]: location };
}

export const isSite = (table: Table, location: LocationId): boolean =>
  !isAnnex(location) && !isStronghold(territoryOf(location)) && !isInStorm(table, location);

const isStormbound = (table: Table): boolean => isInStorm(table, pointerOf(table) ?? POLAR_SINK);

const place = defineQuestion({
  kind: 'place-stronghold',
  rule: 'ixians.hms.place',
  words: {
    title: 'Place the Hidden Mobile Stronghold',
    help: 'Point it at any place outside the strongholds and the storm. Forces go in and out through that place.',
    to: 'At',
  },
  schema: v.strictObject({ to: schema.location }),
  fields: (known) =>
    field.location(
      'to',
      LOCATIONS.filter((location) => isSite(known, location)),
    ),
  fallback: () => ({ to: POLAR_SINK }),
  quote: (known, _, { to }) => (isSite(known, to) ? ACCEPTED : words.refuse('no-site')),
  apply(state, seat, { to }) {
    pointAt(state, to);
    words.log(state, 'placed', { seat, to });
  },
});

export const stronghold: Power = {
  modifiers: {
    entryRefusal(refusal, known, { seat, to, by }) {
      if (refusal || to !== HMS) return refusal;
      if (by === 'shipment') return seat === IXIANS ? null : words.refuse('no-shipment');
      return isStormbound(known) ? words.refuse('stormbound') : null;
    },
    isTruce: (isTruce, known, { territory }) => isTruce || (territory === HMS && isStormbound(known)),
  },
  reactions: {
    staged(state) {
      if (!pointerOf(state) && !isBeforeFirstStorm(state)) pointAt(state, POLAR_SINK);
    },
    phaseEnding(state) {
      if (!pointerOf(state)) askChoice(state, place, IXIANS);
    },
  },
  *faults(state) {
    if (!pointerOf(state) && !isBeforeFirstStorm(state)) yield 'The Hidden Mobile Stronghold has not been placed';
  },
};
