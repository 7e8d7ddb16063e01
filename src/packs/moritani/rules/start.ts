import * as v from 'valibot';
import type { Group } from '../../../engine/board/groups.js';
import { isStronghold, LOCATIONS, territoryOf } from '../../../engine/board/map.js';
import { isEmpty, transfer } from '../../../engine/board/presence.js';
import { type LocationId, RESERVES } from '../../../engine/ids.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import type { Table } from '../../../engine/state.js';
import { isExposed } from '../../../engine/storm/storm.js';
import { defineWords } from '../../../engine/words/catalogue.js';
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
  fields: (known) => field.location('to', openPlaces(known)),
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
