import * as v from 'valibot';
import { battleOf } from '../../../../engine/battle/battle.js';
import { spare } from '../../../../engine/battle/sparing.js';
import {
  countOf,
  type Forces,
  isAmong,
  kindsIn,
  minus,
  sizeOf,
  take,
  totalOf,
} from '../../../../engine/board/groups.js';
import { bringBack, transfer } from '../../../../engine/board/presence.js';
import { isHome } from '../../../../engine/board/worlds.js';
import { type FactionId, RESERVES, TANKS } from '../../../../engine/ids.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../../engine/prompts/question.js';
import type { State, Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineSkill, hasBattleBand, normalBandOf } from '../bands.js';

const ID = 'suk-graduate';
const MOST_SAVED = 3;
const BEST_FIRST = ['elite', 'normal'] as const;

const words = defineWords(ID, {
  saved: ['skill.suk.one', 'The Suk Graduate saved {forces} of {seat}, to {to}.'],
  one: ['skill.suk.one', 'Save exactly 1 of the forces that you lost.'],
  three: ['skill.suk.three', 'Save at most {limit} of the forces that you lost.'],
  stays: ['skill.suk.where', 'Exactly 1 of the saved forces stays where it fought.'],
});

const casualtiesOf = (table: Table): Forces => battleOf(table).casualties;

function save(state: State, seat: FactionId, saved: Forces, stays: Forces): void {
  const { territory } = battleOf(state);
  // skill.homeworld.suk: natives saved on their own world stay on it.
  const isAtHome = isHome(state.options, seat, territory);
  spare(state, seat, saved);
  for (const [to, forces] of Object.entries({ ...stays, [RESERVES]: minus(totalOf(saved), totalOf(stays)) })) {
    if (sizeOf(forces) === 0) continue;
    if (to === RESERVES && !isAtHome) bringBack(state, seat, forces);
    else transfer(state, seat, { [TANKS]: forces }, to === RESERVES ? territory : to);
    words.log(state, 'saved', { seat, forces, to, skill: ID });
  }
}

const saveOne = defineQuestion({
  kind: 'save-one',
  rule: 'skill.suk.one',
  words: { title: 'Save one of your casualties', help: 'Your Suk Graduate sends it to your reserves.', forces: 'Save' },
  schema: v.strictObject({ forces: schema.forces }),
  fields: (known) => field.forces('forces', casualtiesOf(known), 1, 1),
  fallback: (known) => ({ forces: take(casualtiesOf(known), 1, BEST_FIRST) }),
  quote: (known, _, { forces }) =>
    countOf(forces) === 1 && isAmong(forces, casualtiesOf(known)) ? ACCEPTED : words.refuse('one'),
  apply: (state, seat, { forces }) => save(state, seat, forces, {}),
});

const saveThree = defineQuestion({
  kind: 'save-three',
  rule: 'skill.suk.three',
  words: {
    title: 'Save up to 3 of your casualties',
    help: 'One of them stays where it fought, and the others go to your reserves.',
    forces: 'Save',
    stays: 'Of which this one stays',
  },
  schema: v.strictObject({ forces: v.optional(schema.forces, {}), stays: v.optional(schema.forces, {}) }),
  *fields(known) {
    const forces = yield* field.forces(
      'forces',
      casualtiesOf(known),
      0,
      Math.min(MOST_SAVED, countOf(casualtiesOf(known))),
    );
    if (countOf(forces) > 0) yield* field.forces('stays', forces, 1, 1);
  },
  fallback(known) {
    const forces = take(casualtiesOf(known), MOST_SAVED, BEST_FIRST);
    return { forces, stays: take(forces, 1) };
  },
  quote(known, _, { forces, stays }) {
    if (countOf(forces) > MOST_SAVED || !isAmong(forces, casualtiesOf(known)))
      return words.refuse('three', { limit: MOST_SAVED });
    return countOf(stays) === Math.min(1, countOf(forces)) && isAmong(stays, forces) ? ACCEPTED : words.refuse('stays');
  },
  apply: (state, seat, { forces, stays }) => save(state, seat, forces, stays),
});

export const sukGraduate = defineSkill({
  id: ID,
  normal: 'After a win, 1 of your casualties goes to your reserves and not to the Tanks.',
  battle: 'After a win, save up to 3 casualties instead: 1 stays where it fought and the others go to your reserves.',
  reactions: {
    spoilsDue(state, { winner }) {
      const casualties = casualtiesOf(state);
      if (countOf(casualties) === 0) return;
      if (hasBattleBand(state, ID, winner)) return askChoice(state, saveThree, winner);
      if (normalBandOf(state, ID) !== winner) return;
      if (kindsIn(totalOf(casualties)).length > 1) askChoice(state, saveOne, winner);
      else save(state, winner, take(casualties, 1), {});
    },
  },
});
