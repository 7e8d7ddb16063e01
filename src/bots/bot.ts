// The bots' entry, with `medium`. `packs/at-hand.ts` adds the rest.
import { type Chance, seeded } from '../engine/chance.js';
import { digestOf } from '../engine/digest.js';
import type { Action } from '../engine/game.js';
import { checkAhead } from '../engine/prompts/check.js';
import type { Answer } from '../engine/prompts/fields.js';
import { Prompt } from '../engine/prompts/prompt.js';
import type { PublicView } from '../engine/published.js';
import type { View } from '../engine/view.js';
import type { BotLevel } from './levels.js';
import { mindAt } from './mind.js';
import { isThought, type Thought } from './tactic.js';

import './medium/index.js';

export type { BotLevel };

export interface Bot<Seen = PublicView> {
  /** A pure function of level, seed, view and prompt, which may be copies. It may give `null` for an optional prompt. */
  choose(view: Seen, prompt: Prompt): Action | null;
}

export interface Decision {
  action: Action | null;
  /** What the mind threw, if it did. The action is then the prompt's default, so that the game goes on. */
  fault?: unknown;
}

/** The same for the same question in the same position, and unrelated otherwise. */
class Luck implements Chance {
  #random?: Chance['random'];

  constructor(
    private readonly seed: number,
    private readonly occasion: string,
  ) {}

  /** Most optional prompts are passed over without a thought, so the generator is made only on demand. */
  get random(): Chance['random'] {
    return (this.#random ??= seeded(digestOf(this.occasion, this.seed)).random);
  }

  set random(random: Chance['random']) {
    this.#random = random;
  }
}

/** What a bot would do. It yields between short pieces of work. */
export function* decide(level: BotLevel, seed: number, view: View, prompt: Prompt): Thought<Decision> {
  const mind = mindAt(level);
  let fault: unknown;
  const actionOf = (answer: Answer): Action => ({ seat: prompt.seat, prompt: prompt.id, answer });
  try {
    const thought = mind.answer(view, prompt, new Luck(Math.imul(seed, 31) + view.serial, prompt.id));
    const answer = isThought(thought) ? yield* thought : thought;
    const action = answer && actionOf(prompt.secret ? { reply: 'play', ...answer } : answer);
    // A promise can rule out what the bot would like to do.
    if (action && checkAhead(view, action).ok) return { action };
  } catch (error) {
    fault = error;
  }
  return { action: prompt.required ? actionOf(prompt.default!) : null, fault };
}
