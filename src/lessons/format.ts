// The scenario file. docs/teaching.md explains it, and lessons/scenario.schema.json is generated from it.
import * as v from 'valibot';
import { faction } from '../engine/prompts/schemas.js';
import { gameOptions } from '../engine/setup/position.js';

export const VERSION = 1;

const described = <Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
): v.OptionalSchema<
  v.SchemaWithPipe<readonly [Schema, v.DescriptionAction<v.InferOutput<Schema>, string>]>,
  undefined
> => v.optional(v.pipe(schema, v.description(description)));

const move = v.strictObject({
  seat: faction,
  prompt: v.pipe(v.string(), v.title('question'), v.description('The kind of question, such as "ship" or "bid".')),
  answer: described(v.record(v.string(), v.unknown()), 'Its fields. Those left out take their defaults.'),
});

const ask = v.strictObject({
  ...move.entries,
  answer: described(
    v.record(v.string(), v.unknown()),
    'The fields that must match. Without it, a card must be played, and any other answer is right.',
  ),
  right: described(v.string(), 'Said after the right answer.'),
  wrong: described(v.string(), 'Said after any other answer.'),
});

const step = v.strictObject({
  say: described(v.string(), 'The narration, as plain text.'),
  moves: described(v.array(move), 'Played first. Other questions on the way take their default answers.'),
  until: described(v.string(), 'Then the game runs on to this phase or chart state, and stops there.'),
  arrows: described(v.string(), 'Drawn on the board during this step, such as "Carthag > The Great Flat".'),
  highlight: described(v.string(), 'The places to highlight, such as "Sietch Tabr, sector 7".'),
  labels: described(v.string(), 'Texts on the board, such as "Carthag: too few".'),
  crop: described(v.string(), 'The places to zoom in on.'),
  ask: v.optional(ask),
  playUntil: described(v.string(), 'The learner plays freely against bots, up to this phase or chart state.'),
});

export const { sharedScreen: _, ...GAME_ENTRIES } = gameOptions.entries;

export const scenario = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.optional(
    v.pipe(
      v.number(),
      v.safeInteger(),
      v.minValue(1),
      v.maxValue(VERSION, `This release reads up to version ${VERSION}`),
    ),
  ),
  title: v.optional(v.string()),
  ...v.partial(v.strictObject(GAME_ENTRIES)).entries,
  // A lesson must play the same every time.
  seed: v.optional(v.unwrap(GAME_ENTRIES.seed), 1),
  saved: described(v.unknown(), 'A position from a played game, in place of the game’s options.'),
  learner: described(faction, 'Shows this seat’s secrets alone. Without it, all hands are open.'),
  bots: described(v.picklist(['easy', 'medium']), 'Who plays against the learner in a step with "playUntil".'),
  steps: v.optional(v.array(step)),
});

export type Written = v.InferOutput<typeof scenario>;
export type ScriptedMove = v.InferOutput<typeof move>;
export type Step = v.InferOutput<typeof step>;
