import * as v from 'valibot';
import { contains, countOf, type Forces, minus, placesOf, take, totalOf } from '../../board/groups.js';
import { locationsIn } from '../../board/map.js';
import { reservesOf, transfer } from '../../board/presence.js';
import { RESERVES } from '../../ids.js';
import { askChoice } from '../../interrupts/stack.js';
import type { Power } from '../../powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../prompts/question.js';
import { defineWords } from '../../words/catalogue.js';

const STARTING_FORCES = 10;
const HOMES = ['sietch-tabr', 'false-wall-south', 'false-wall-west'].flatMap(locationsIn);

const words = defineWords('fremen-start', {
  placed: ['fremen.start', '{seat} placed {forces} in {to}.'],
  count: ['fremen.start', 'Place exactly {limit} forces, not {count}.'],
  where: ['fremen.start', 'The Fremen start in Sietch Tabr, False Wall South and False Wall West, not in {to}.'],
  missing: ['fremen.start', 'You have only {forces} to place.'],
});

const place = defineQuestion({
  kind: 'place-fremen',
  rule: 'fremen.start',
  words: {
    title: 'Place your 10 starting forces',
    help: 'Divide them among Sietch Tabr, False Wall South and False Wall West.',
    forces: 'Forces',
  },
  schema: v.strictObject({ forces: schema.forces }),
  *fields(known, seat) {
    const reserves = reservesOf(known, seat);
    const most = minus(reserves, { normal: (reserves.normal ?? 0) - STARTING_FORCES });
    const available: Forces = Object.fromEntries(HOMES.map((home) => [home, most]));
    yield* field.forces('forces', available, STARTING_FORCES, STARTING_FORCES);
  },
  fallback: (known, seat) => ({ forces: take({ [HOMES[0]!]: reservesOf(known, seat) }, STARTING_FORCES) }),
  quote(known, seat, { forces }) {
    const to = placesOf(forces).find((each) => !HOMES.includes(each));
    if (to) return words.refuse('where', { to });
    if (countOf(forces) !== STARTING_FORCES)
      return words.refuse('count', { count: countOf(forces), limit: STARTING_FORCES });
    const reserves = reservesOf(known, seat);
    return contains(reserves, totalOf(forces)) ? ACCEPTED : words.refuse('missing', { seat, forces: reserves });
  },
  apply(state, seat, { forces }) {
    for (const to of placesOf(forces)) {
      transfer(state, seat, { [RESERVES]: forces[to]! }, to);
      words.log(state, 'placed', { seat, forces: forces[to], to });
    }
  },
});

export const start: Power = { reactions: { forcesDue: (state) => askChoice(state, place, 'fremen') } };
