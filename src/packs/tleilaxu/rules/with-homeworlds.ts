import * as v from 'valibot';
import { arrivalOf, refuseEntry } from '../../../engine/board/arrival.js';
import { type Group, sizeOf } from '../../../engine/board/groups.js';
import { LOCATIONS, allSites } from '../../../engine/board/map.js';
import { transfer } from '../../../engine/board/presence.js';
import { defineWorld, isHigh, occupierOf } from '../../homeworlds/rules/faces.js';
import { worldAt, worldsIn } from '../../../engine/board/worlds.js';
import { type FactionId, type Place, RESERVES } from '../../../engine/ids.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { isMarked, mark } from '../../../engine/marks.js';
import { announce, type Rules } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { withAlly } from '../../../engine/seating.js';
import type { Arrival, Known } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';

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
    ...allSites(),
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
  fields: (known, seat, { forces = {} }) => field.location('to', openPlaces(known, seat, forces)),
  quote: (known, seat, { to }, { forces = {} }) =>
    to === null || openPlaces(known, seat, forces).includes(to) ? ACCEPTED : words.refuse('not-there', { to }),
  apply(state, seat, { to }, { forces = {} }) {
    if (to === null) return;
    transfer(state, seat, { [RESERVES]: forces }, to);
    words.log(state, 'sent', { seat, forces, to });
    announce(state, 'arrived', { ...arrivalAt(to, forces), offPlanet: false });
  },
});

const world = defineWorld({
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

export const rules: Rules = { worlds: [world] };
