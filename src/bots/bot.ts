// The bots' entry, with the levels `random`, `easy` and `medium`. `all.ts` adds the rest.
import { type Chance, seeded } from '../engine/chance.js';
import type { Action } from '../engine/game.js';
import { quote } from '../engine/prompts/check.js';
import type { Answer } from '../engine/prompts/fields.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import type { View } from '../engine/view.js';
import type { Sentence } from '../engine/words/facts.js';
import { MEDIUM } from './medium/index.js';
import { type BotLevel, mindAt, mindOf, registerMinds } from './mind.js';
import { answerAtRandom } from './random.js';
import { reasonFor } from './reasons.js';
import { finished, isThought, type Thought } from './tactic.js';

export type { BotLevel };

registerMinds({ random: answerAtRandom, easy: mindOf(MEDIUM), medium: mindOf(MEDIUM) });

export interface Bot {
  /** A pure function of level, seed, view and prompt. It may give `null` for an optional prompt. */
  choose(view: View, prompt: Prompt): Action | null;
}

export interface Advice {
  action: Action | null;
  /** One line, for a person who asks for a hint. */
  reason: Sentence;
}

/** The same for the same question in the same position, and unrelated otherwise. */
function chanceFor(seed: number, view: View, prompt: Prompt): Chance {
  let chance: Chance | undefined;
  const begin = (): Chance => {
    let hash = Math.imul(seed, 31) + view.serial;
    for (let at = 0; at < prompt.id.length; at++) hash = Math.imul(hash ^ prompt.id.charCodeAt(at), 0x01000193);
    return seeded(hash);
  };
  // Most optional prompts are passed over without a thought, so the generator is made only on demand.
  return {
    get random(): number[] {
      return (chance ??= begin()).random;
    },
    set random(random: number[]) {
      chance = { random };
    },
  };
}

function* decide(level: BotLevel, seed: number, view: View, prompt: Prompt): Thought<Action | null> {
  const mind = mindAt(level);
  const actionOf = (answer: Answer): Action => ({ seat: prompt.seat, prompt: prompt.id, answer });
  try {
    const thought = mind(view, prompt, chanceFor(seed, view, prompt));
    const answer = isThought(thought) ? yield* thought : thought;
    const action = answer && actionOf(prompt.secret ? { reply: 'play', ...answer } : answer);
    // A promise can rule out what the bot would like to do.
    if (action && quote(view, action).ok) return action;
  } catch {
    // A mind that fails must not stop the game. The soak asks the minds directly, so that no fault hides here.
  }
  return prompt.required ? actionOf(prompt.default!) : null;
}

/** What a bot would do, and why. It yields between short pieces of work. */
export function* advise(level: BotLevel, seed: number, view: View, prompt: Prompt): Thought<Advice> {
  const action = yield* decide(level, seed, view, prompt);
  return {
    action,
    // Only a hint reads it.
    get reason(): Sentence {
      return reasonFor(view, prompt, action?.answer ?? null);
    },
  };
}

export function createBot({ level = 'medium', seed = 1 }: { level?: BotLevel; seed?: number } = {}): Bot {
  mindAt(level);
  return { choose: (view, prompt) => finished(decide(level, seed, view, prompt)) };
}
