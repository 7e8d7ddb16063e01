import { countOf } from '../board/groups.js';
import type { FactionId } from '../ids.js';
import { type Terms, warnedIf } from '../prompts/question.js';
import type { Known } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { revivable } from './tanks.js';
import { freeRevivalsOf } from './terms.js';

const words = defineWords('futile', {
  revival: ['play.futile', 'This does not change how many forces can be revived free.'],
});

const revivedFree = (table: Known, seat: FactionId): number =>
  Math.min(freeRevivalsOf(table, seat), countOf(revivable(table, seat)));

/** `after` is the table as the choice would leave it. */
export const warnedIfSameRevivals = (known: Known, after: Known, seats: FactionId[]): Terms =>
  warnedIf(
    seats.every((seat) => revivedFree(known, seat) === revivedFree(after, seat)),
    words.say('revival'),
  );
