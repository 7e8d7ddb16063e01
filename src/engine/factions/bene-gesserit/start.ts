import * as v from 'valibot';
import { LOCATIONS, POLAR_SINK, territoryOf } from '../../board/map.js';
import { transfer } from '../../board/presence.js';
import { askChoice } from '../../interrupts/stack.js';
import type { Power } from '../../powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../prompts/question.js';
import { defineWords } from '../../words/catalogue.js';
import { BENE_GESSERIT, hasCompanyIn } from './advisors.js';

const words = defineWords('advisor-start', {
  placed: ['bene-gesserit.start', '{seat} placed {forces} in {to}.'],
  'off-map': ['bene-gesserit.start', 'The first force goes on the printed map, and {to} is not there.'],
});

const place = defineQuestion({
  kind: 'place-advisor',
  rule: 'bene-gesserit.start',
  words: {
    title: 'Place your first force',
    help: 'It may go anywhere. Beside another faction it is an advisor; alone, it is a fighter.',
    to: 'Where',
  },
  schema: v.strictObject({ to: schema.location }),
  fields: () => field.location('to', LOCATIONS),
  fallback: () => ({ to: POLAR_SINK }),
  quote: (_, __, { to }) => (LOCATIONS.includes(to) ? ACCEPTED : words.refuse('off-map', { to })),
  apply(state, seat, { to }) {
    const forces = hasCompanyIn(state, territoryOf(to)) ? { advisor: 1 } : { normal: 1 };
    transfer(state, seat, { [POLAR_SINK]: { normal: 1 } }, to, forces);
    words.log(state, 'placed', { seat, forces, to });
  },
});

export const start: Power = { reactions: { forcesDue: (state) => askChoice(state, place, BENE_GESSERIT) } };
