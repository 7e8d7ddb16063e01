import * as v from 'valibot';
import { sizeOf } from '../../../../engine/board/groups.js';
import { territoryOf } from '../../../../engine/board/map.js';
import { groupAt } from '../../../../engine/board/presence.js';
import type { TerritoryId } from '../../../../engine/ids.js';
import { openWindow } from '../../../../engine/interrupts/stack.js';
import { distinct } from '../../../../engine/lists.js';
import { isMarked, mark } from '../../../../engine/marks.js';
import type { Power } from '../../../../engine/powers/power.js';
import { ACCEPTED, field, schema } from '../../../../engine/prompts/question.js';
import type { Table } from '../../../../engine/state.js';
import { isExposed, stormPath } from '../../../../engine/storm/storm.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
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
  fields: (known) => field.choice('territory', 'place', threatened(known)),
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
