import { type Chance, seeded } from '../engine/chance.js';
import type { Action } from '../engine/game.js';
import { quote } from '../engine/prompts/check.js';
import type { Answer } from '../engine/prompts/fields.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import type { View } from '../engine/view.js';
import { answerWithPurpose } from './medium/index.js';
import { answerAtRandom } from './random.js';

type Mind = (view: View, prompt: Prompt, chance: Chance) => Answer | null;

const MINDS = { random: answerAtRandom, medium: answerWithPurpose } satisfies Record<string, Mind>;

export type BotLevel = keyof typeof MINDS;

export interface Bot {
  /** A pure function of level, seed, view and prompt. It may give `null` for an optional prompt. */
  choose(view: View, prompt: Prompt): Action | null;
}

/** The same for the same question in the same position, and unrelated otherwise. */
function chanceFor(seed: number, view: View, prompt: Prompt): Chance {
  let hash = Math.imul(seed, 31) + view.serial;
  for (let at = 0; at < prompt.id.length; at++) hash = Math.imul(hash ^ prompt.id.charCodeAt(at), 0x01000193);
  let chance: Chance | undefined;
  // Most optional prompts are passed over without a thought, so the generator is made only on demand.
  return {
    get random(): number[] {
      return (chance ??= seeded(hash)).random;
    },
    set random(random: number[]) {
      chance = { random };
    },
  };
}

export function createBot({ level = 'medium', seed = 1 }: { level?: BotLevel; seed?: number } = {}): Bot {
  if (!Object.hasOwn(MINDS, level))
    throw new Error(`level: There is no bot level "${level}". The levels: ${Object.keys(MINDS).join(', ')}.`);
  const mind: Mind = MINDS[level];
  return {
    choose(view, prompt) {
      const actionOf = (answer: Answer | null): Action | null =>
        answer && { seat: prompt.seat, prompt: prompt.id, answer };
      const action = actionOf(mind(view, prompt, chanceFor(seed, view, prompt)));
      // A promise can rule out what the bot would like to do. The default is always legal.
      return action && quote(view, action).ok ? action : actionOf(prompt.default);
    },
  };
}
