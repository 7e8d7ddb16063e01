import * as v from 'valibot';
import * as field from '../../../../engine/prompts/fields.js';
import * as schema from '../../../../engine/prompts/schemas.js';
import { sizeOf } from '../../../../engine/board/groups.js';
import type { FactionId } from '../../../../engine/ids.js';
import { isAnyTime, openWindow } from '../../../../engine/interrupts/stack.js';
import { without } from '../../../../engine/lists.js';
import { isMarked, mark, withMark } from '../../../../engine/marks.js';
import type { Power } from '../../../../engine/powers/power.js';
import { warnedIfSameRevivals } from '../../../../engine/revival/futile.js';
import { freeRevivalsOf } from '../../../../engine/revival/terms.js';
import { yetToPlay } from '../../../../engine/seating.js';
import type { Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import type { Facts } from '../../../../engine/words/facts.js';
import { CHOAM } from '../store.js';
import { defineWorthless } from './play.js';

const CARD = 'la-la-la';
const RULE = 'choam.worthless.la-la-la';

const words = defineWords(CARD, {
  played: [RULE, 'La, La, La left {other} no free revival in this phase.'],
  unfit: [RULE, 'Name another faction that has yet to revive.'],
});

/** In the window of a declared revival, `other` is who revives. At any other time, one that is under way is past stopping. */
const factionsFor = (table: Table, { other }: Facts): FactionId[] =>
  other ? [other] : without(yetToPlay(table), [CHOAM, ...(table.up && !table.asked ? [table.up] : [])]);

const play = defineWorthless({
  card: CARD,
  purpose: 'to deny {other} free revival',
  words: {
    title: 'Play La, La, La?',
    help: 'One faction has no free revival in this phase. It may still pay for forces.',
    faction: 'Against',
  },
  schema: v.strictObject({ faction: schema.faction }),
  concerns: (table, _, about) => table.phase === 'revival' && factionsFor(table, about).length > 0 && isAnyTime(table),
  fields: (known, _, about) => field.choice('faction', 'faction', factionsFor(known, about)),
  quote: (known, _, { faction }, about) =>
    factionsFor(known, about).includes(faction)
      ? warnedIfSameRevivals(known, withMark(known, CARD, faction), [faction])
      : words.refuse('unfit'),
  target: ({ faction }) => ({ other: faction }),
  effect(state, { other }) {
    mark(state, CARD, other!, 'phase');
    words.log(state, 'played', { seat: CHOAM, other });
  },
});

/** It acts last, so that it covers an ally's and a low world's free revivals. */
export const noFreeRevival: Power = {
  modifiers: { freeRevivals: (free, known, { seat }) => (isMarked(known, CARD, seat) ? 0 : free) },
};

export const laLaLa: Power = {
  standing: [play],
  reactions: {
    revivalDeclared(state, { seat, group }) {
      if (seat !== CHOAM && sizeOf(group) > 0 && freeRevivalsOf(state, seat) > 0)
        openWindow(state, [play], { other: seat });
    },
  },
};
