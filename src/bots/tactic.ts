import { type Chance, roll } from '../engine/chance.js';
import type { FactionId } from '../engine/ids.js';
import type { Answer } from '../engine/prompts/fields.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import type { View } from '../engine/view.js';

/** Work that yields between pieces of a few milliseconds at most, so that a page can draw meanwhile. */
export type Thought<Result> = Generator<void, Result>;

export const isThought = <Result>(value: Result | Thought<Result>): value is Thought<Result> =>
  typeof (value as Thought<Result> | null)?.next === 'function';

/** For use in a thought, whether or not the work was one. */
export function* thoughtOut<Result>(work: Result | Thought<Result>): Thought<Result> {
  return isThought(work) ? yield* work : work;
}

/** Thinks to the end without a pause. */
export function finished<Result>(thought: Result | Thought<Result>): Result {
  if (!isThought(thought)) return thought;
  for (;;) {
    const { done, value } = thought.next();
    if (done) return value;
  }
}

/** How to answer one kind of prompt. `null` leaves it: a pass, or the default. */
export type Tactic = (
  view: View,
  seat: FactionId,
  prompt: Prompt,
  chance: Chance,
) => Answer | null | Thought<Answer | null>;

/** For a card that can be played at any time, and that a bot plays only when a window asks. It is spared the other moments. */
export const inWindow = (tactic: Tactic): Tactic & { isForWindows: true } =>
  Object.assign<Tactic, { isForWindows: true }>((...given) => (given[2].secret ? tactic(...given) : null), {
    isForWindows: true,
  });

export type Tactics = Record<string, Tactic>;

/** Everything is valued in spice. A force costs about this much to revive and ship again. */
export const FORCE_VALUE = 1.2;

/** From 0 to 1. */
export const luck = (chance: Chance): number => roll(chance, 0, 1000) / 1000;

/** The item with the highest score, if any is above the bar. */
export function best<Item>(items: Iterable<Item>, scoreOf: (item: Item) => number, bar = -Infinity): Item | undefined {
  let [found, top]: [Item | undefined, number] = [undefined, bar];
  for (const item of items) {
    const score = scoreOf(item);
    if (score > top) [found, top] = [item, score];
  }
  return found;
}

/** The options of one of a prompt's fields, given the earlier answers. */
export function optionsOf(prompt: Prompt, name: string, draft: Answer = {}): string[] {
  const field = prompt
    .form(prompt.secret ? { reply: 'play', ...draft } : draft)
    .fields.find((each) => each.name === name);
  return field && 'options' in field ? field.options.flatMap((option) => option ?? []) : [];
}
