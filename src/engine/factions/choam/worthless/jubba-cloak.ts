import * as v from 'valibot';
import * as field from '../../../prompts/fields.js';
import * as schema from '../../../prompts/schemas.js';
import { sizeOf } from '../../../board/groups.js';
import { territoryOf } from '../../../board/map.js';
import { groupAt } from '../../../board/presence.js';
import type { TerritoryId } from '../../../ids.js';
import { openWindow } from '../../../interrupts/stack.js';
import { distinct } from '../../../lists.js';
import { isMarked, mark } from '../../../marks.js';
import type { Power } from '../../../powers/power.js';
import { ACCEPTED } from '../../../prompts/question.js';
import type { Table } from '../../../state.js';
import { isExposed, stormPath } from '../../../storm/storm.js';
import { defineWords } from '../../../words/catalogue.js';
import { CHOAM } from '../store.js';
import { defineWorthless } from './play.js';

const RULE = 'choam.worthless.jubba-cloak';
const CLOAKED = 'cloaked';

const words = defineWords('jubba-cloak', {
  played: [RULE, 'The Jubba Cloak sheltered the forces of {seat} in {territory}.'],
  safe: [RULE, 'The storm will kill none of your forces in {territory}.'],
});

export const threatened = (table: Table): TerritoryId[] =>
  distinct(
    stormPath(table)
      .filter((place) => isExposed(table, place) && sizeOf(groupAt(table, CHOAM, place)) > 0)
      .map(territoryOf),
  );

const play = defineWorthless({
  card: 'jubba-cloak',
  purpose: 'to shelter its forces in {territory}',
  words: {
    title: 'Play Jubba Cloak?',
    help: 'This storm kills none of your forces in one territory.',
    territory: 'Shelter',
  },
  schema: v.strictObject({ territory: schema.territory }),
  concerns: (table) => threatened(table).length > 0,
  *fields(known) {
    yield* field.choice('territory', 'place', threatened(known));
  },
  quote: (known, _, { territory }) =>
    threatened(known).includes(territory) ? ACCEPTED : words.refuse('safe', { territory }),
  target: (answer) => answer,
  effect(state, { territory }) {
    mark(state, CLOAKED, territory!, 'phase');
    words.log(state, 'played', { seat: CHOAM, territory });
  },
});

export const jubbaCloak: Power = {
  modifiers: {
    stormLosses: (losses, known, { seat, place }) =>
      seat === CHOAM && isMarked(known, CLOAKED, territoryOf(place)) ? 0 : losses,
  },
  reactions: { stormDue: (state) => openWindow(state, [play]) },
};
