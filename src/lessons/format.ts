// The scenario file. docs/teaching.md explains it, and lessons/scenario.schema.json is generated from it.
import * as v from 'valibot';
import { LADDER } from '../bots/levels.js';
import { arena, faction, whole } from '../engine/prompts/schemas.js';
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

const outcomes = {
  right: described(v.string(), 'Said after the right answer.'),
  wrong: described(v.string(), 'Said after any other answer.'),
};

const otherAnswer = v.strictObject({
  answer: v.pipe(v.record(v.string(), v.unknown()), v.description('The fields that must match.')),
  right: described(v.string(), 'Said after this answer.'),
  wrong: described(v.string(), 'With it, this answer is a wrong one, and this is said after it.'),
});

const ask = v.strictObject({
  ...move.entries,
  answer: described(
    v.record(v.string(), v.unknown()),
    'The fields that must match. Without it, a card must be played, and any other answer is right.',
  ),
  ...outcomes,
  answers: described(v.array(otherAnswer), 'More answers, each with words of its own. The first that matches counts.'),
});

const goal = v.strictObject({
  win: described(v.boolean(), 'The learner is among the winners.'),
  stopWin: described(v.boolean(), 'Nobody else has won.'),
  hold: described(arena, 'The learner holds this place when the turn ends.'),
  winBattle: described(v.boolean(), 'The learner wins its next battle.'),
  spice: described(whole, 'The learner has this much spice when the turn ends.'),
  byTurn: described(whole, 'The last turn that counts. Without it, the one in which the puzzle begins.'),
  ...outcomes,
});

export const PANELS = ['board', 'chart', 'seat', 'players', 'log'] as const;
export type Panel = (typeof PANELS)[number];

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
  bots: described(v.picklist(LADDER), 'Who plays against the learner in free play.'),
  panels: described(v.array(v.picklist(PANELS)), 'The panels that are shown. Without it, all.'),
  goal: described(goal, 'It makes a puzzle: in the last step the learner plays freely, and the outcome is judged.'),
  hints: described(v.array(v.string()), 'For a puzzle. They are shown one by one, on request.'),
  replies: described(v.array(move), 'For a puzzle: what the others answer, where a bot is not to decide.'),
  solution: described(v.array(move), 'For a puzzle: the learner’s answers. Any other question takes its default.'),
  steps: v.optional(v.array(step)),
});

export type Written = v.InferOutput<typeof scenario>;
export type ScriptedMove = v.InferOutput<typeof move>;
export type Step = v.InferOutput<typeof step>;
export type Goal = v.InferOutput<typeof goal>;
