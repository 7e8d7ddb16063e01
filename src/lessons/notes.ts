// The comments and marks that a replay keeps in a game's file, beside the game.
import * as v from 'valibot';
import { readMarks } from '../engine/notation/marks.js';
import { checked } from '../engine/notation/spelling.js';
import { whole } from '../engine/prompts/schemas.js';

export const LONGEST_NOTE = 4000;
const MOST_NOTES = 2000;

const text = v.optional(v.string());

const note = v.strictObject({
  move: whole,
  /** One of that move's automatic steps. Without it, the note is on the move's end. */
  step: v.optional(whole),
  text: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_NOTE))),
  arrows: text,
  highlight: text,
  labels: text,
  crop: text,
});

export type Note = v.InferOutput<typeof note>;

/** Throws a `Mistake`. */
export function notesIn(given: unknown, [first, last]: [number, number]): Note[] {
  const onAMove = v.check(
    ({ move }: Note) => move >= first && move <= last,
    `The game's moves are ${first} to ${last}`,
  );
  const notes = checked(v.pipe(v.array(v.pipe(note, onAMove)), v.maxLength(MOST_NOTES)), given ?? [], 'notes');
  for (const [at, each] of notes.entries()) readMarks(each, `notes[${at}].`);
  return notes;
}
