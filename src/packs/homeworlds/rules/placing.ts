import * as v from 'valibot';
import { arrivalOf, refuseEntry } from '../../../engine/board/arrival.js';
import { contains, type Group } from '../../../engine/board/groups.js';
import { groupAt, transfer } from '../../../engine/board/presence.js';
import { type FactionId, type Place, RESERVES, type RuleId } from '../../../engine/ids.js';
import {
  ACCEPTED,
  type AnyQuestion,
  defineQuestion,
  field,
  type Question,
  schema,
} from '../../../engine/prompts/question.js';
import { type Arrival, type Known, publicly, type State, type Table } from '../../../engine/state.js';
import { defineWords, record } from '../../../engine/words/catalogue.js';
import type { Facts } from '../../../engine/words/facts.js';

const words = defineWords('placing', {
  placed: ['homeworld.place.free', '{seat} placed {forces} from reserves in {to}, free.'],
  'not-there': ['homeworld.place.limits', 'The force cannot be placed in {to}.'],
});

interface Placement {
  kind: string;
  rule: RuleId;
  words: Question['words'];
  force: Group;
  /** Where the card allows it, before the storm and the entry rules have their say. */
  places(table: Table, seat: FactionId, about: Facts): readonly Place[];
  placed?(state: State, arrival: Arrival): void;
}

/** A world's offer to put one force from reserves beside others, free. */
export function definePlacement({ force, places, placed, ...question }: Placement): AnyQuestion {
  const arrivalAt = (seat: FactionId, to: Place): Arrival =>
    arrivalOf(seat, { forces: { [RESERVES]: force }, to }, 'placement');
  const openPlaces = (known: Known, seat: FactionId, about: Facts): Place[] =>
    places(known, seat, about).filter((to) => !refuseEntry(known, arrivalAt(seat, to)));
  return defineQuestion({
    ...question,
    schema: v.strictObject({ to: schema.maybe(schema.place) }),
    concerns: (table, seat, about) =>
      contains(groupAt(table, seat, RESERVES), force) && openPlaces(publicly(table), seat, about).length > 0,
    fields: (known, seat, about) => field.choice('to', 'place', [null, ...openPlaces(known, seat, about)]),
    quote: (known, seat, { to }, about) =>
      to === null || openPlaces(known, seat, about).includes(to) ? ACCEPTED : words.refuse('not-there', { to }),
    apply(state, seat, { to }) {
      if (to === null) return;
      transfer(state, seat, { [RESERVES]: force }, to);
      record(state, { ...words.say('placed', { seat, forces: force, to }), rule: question.rule });
      placed?.(state, arrivalAt(seat, to));
    },
  });
}
