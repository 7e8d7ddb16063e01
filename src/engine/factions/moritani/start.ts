import * as v from 'valibot';
import * as field from '../../prompts/fields.js';
import * as schema from '../../prompts/schemas.js';
import type { Group } from '../../board/groups.js';
import { isStronghold, LOCATIONS, territoryOf } from '../../board/map.js';
import { isEmpty, transfer } from '../../board/presence.js';
import { type LocationId, RESERVES } from '../../ids.js';
import { askChoice } from '../../interrupts/stack.js';
import type { Power } from '../../powers/power.js';
import { ACCEPTED, defineQuestion } from '../../prompts/question.js';
import type { Table } from '../../state.js';
import { isExposed } from '../../storm/storm.js';
import { defineWords } from '../../words/catalogue.js';
import { MORITANI } from './store.js';

const FORCES: Group = { normal: 6 };

const words = defineWords('moritani-start', {
  placed: ['moritani.setup.forces', '{seat} placed {forces} in {to}.'],
  where: ['moritani.setup.forces', 'Moritani starts in a territory of the printed map where nobody stands.'],
});

const openPlaces = (table: Table): LocationId[] =>
  LOCATIONS.filter((location) => isEmpty(table, territoryOf(location)));

const place = defineQuestion({
  kind: 'place-moritani',
  rule: 'moritani.setup.forces',
  words: {
    title: 'Place your 6 starting forces',
    help: 'They stand together in any empty territory, which may be a stronghold.',
    to: 'Where',
  },
  schema: v.strictObject({ to: schema.location }),
  *fields(known) {
    yield* field.location('to', openPlaces(known));
  },
  fallback: (known) => ({
    to:
      openPlaces(known).find((to) => isStronghold(territoryOf(to))) ??
      openPlaces(known).find((to) => !isExposed(known, to)),
  }),
  quote: (known, _, { to }) => (openPlaces(known).includes(to) ? ACCEPTED : words.refuse('where')),
  apply(state, seat, { to }) {
    transfer(state, seat, { [RESERVES]: FORCES }, to);
    words.log(state, 'placed', { seat, forces: FORCES, to });
  },
});

export const start: Power = { reactions: { forcesDue: (state) => askChoice(state, place, MORITANI) } };
