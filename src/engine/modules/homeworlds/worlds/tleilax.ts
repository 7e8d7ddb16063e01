import * as v from 'valibot';
import { arrivalOf, refuseEntry } from '../../../board/arrival.js';
import { type Group, sizeOf } from '../../../board/groups.js';
import { LOCATIONS, SITES } from '../../../board/map.js';
import { transfer } from '../../../board/presence.js';
import { defineWorld, isHigh, occupierOf } from '../../../board/world-faces.js';
import { worldAt, worldsIn } from '../../../board/worlds.js';
import { type FactionId, type Place, RESERVES } from '../../../ids.js';
import { askChoice } from '../../../interrupts/stack.js';
import { isMarked, mark } from '../../../marks.js';
import { announce } from '../../../powers/power.js';
import { ACCEPTED, defineQuestion } from '../../../prompts/question.js';
import { withAlly } from '../../../seating.js';
import type { Arrival, Known } from '../../../state.js';
import { defineWords } from '../../../words/catalogue.js';
import * as field from '../../../prompts/fields.js';
import * as schema from '../../../prompts/schemas.js';

const ID = 'tleilax';
const { native: NATIVE } = worldAt(ID);
/** Marks: on the world when Revival opens, and on its occupiers when a battle does. */
const WAS_LOW = 'was-low';
const NO_DANCERS = 'no-dancers';

const words = defineWords(ID, {
  sent: ['homeworld.tleilax.high', '{seat} sent {forces}, just revived, to {to}.'],
  'not-there': ['homeworld.place.limits', 'The forces cannot be sent to {to}.'],
});

const arrivalAt = (to: Place, group: Group): Arrival =>
  arrivalOf(NATIVE, { forces: { [RESERVES]: group }, to }, 'placement');

const openPlaces = (known: Known, seat: FactionId, group: Group): Place[] =>
  [
    ...LOCATIONS,
    ...SITES,
    ...worldsIn(known.options).flatMap(({ id, native }) => (native === seat ? [] : [id])),
  ].filter((to) => !refuseEntry(known, arrivalAt(to, group)));

const send = defineQuestion({
  kind: 'send-revived',
  rule: 'homeworld.tleilax.high',
  words: {
    title: 'Send your free revivals somewhere?',
    help: 'Tleilax is high, so the {forces} that came back free may go together to one territory or foreign world.',
    to: 'To',
    go: 'Send them',
    stay: 'Keep them in reserves',
  },
  schema: v.strictObject({ to: schema.maybe(schema.place) }),
  *fields(known, seat, { forces = {} }) {
    yield* field.location('to', openPlaces(known, seat, forces));
  },
  quote: (known, seat, { to }, { forces = {} }) =>
    to === null || openPlaces(known, seat, forces).includes(to) ? ACCEPTED : words.refuse('not-there', { to }),
  apply(state, seat, { to }, { forces = {} }) {
    if (to === null) return;
    transfer(state, seat, { [RESERVES]: forces }, to);
    words.log(state, 'sent', { seat, forces, to });
    announce(state, 'arrived', { ...arrivalAt(to, forces), offPlanet: false });
  },
});

defineWorld({
  id: ID,
  high: 'The Tleilaxu may send their free revivals together to one territory or foreign world.',
  low: 'The Tleilaxu get no spice for other factions’ free revivals.',
  occupied: 'No Face Dancer can be revealed against the occupier or its ally.',
  modifiers: {
    hasAdvantage(has, known, { advantage, other = NATIVE }) {
      if (advantage === 'tleilaxu.revival.income.free') return other === NATIVE || !isMarked(known, WAS_LOW, ID);
      return has && !(advantage === 'tleilaxu.face-dancer.trigger' && isMarked(known, NO_DANCERS, other));
    },
  },
  reactions: {
    phaseOpened(state, { phase }) {
      if (phase === 'revival' && !isHigh(state, ID)) mark(state, WAS_LOW, ID, 'phase');
    },
    battleOpened(state) {
      const occupier = occupierOf(state, ID);
      for (const seat of occupier ? withAlly(state, occupier) : []) mark(state, NO_DANCERS, seat, 'battle');
    },
    ownForcesRevived(state, { seat, free }) {
      if (seat === NATIVE && sizeOf(free) > 0 && isHigh(state, ID)) askChoice(state, send, seat, { forces: free });
    },
  },
});
