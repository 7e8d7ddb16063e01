// The bots' entry, with what `medium` needs for setup. `packs/at-hand.ts` adds the rest.
import { type Chance, seeded } from '../engine/chance.js';
import { copyOf } from '../engine/copy.js';
import type { Action } from '../engine/game.js';
import { quote } from '../engine/prompts/check.js';
import type { Answer } from '../engine/prompts/fields.js';
import { Prompt } from '../engine/prompts/prompt.js';
import { promptsIn, type PublicView, readOnly, type View } from '../engine/view.js';
import { type BotLevel, mindAt } from './mind.js';
import { finished, isThought, type Thought } from './tactic.js';

import './medium/setup.js';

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
    if (this.#random) return this.#random;
    let hash = this.seed;
    for (let at = 0; at < this.occasion.length; at++) hash = Math.imul(hash ^ this.occasion.charCodeAt(at), 0x01000193);
    return (this.#random = seeded(hash).random);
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
    const thought = mind(view, prompt, new Luck(Math.imul(seed, 31) + view.serial, prompt.id));
    const answer = isThought(thought) ? yield* thought : thought;
    const action = answer && actionOf(prompt.secret ? { reply: 'play', ...answer } : answer);
    // A promise can rule out what the bot would like to do.
    if (action && quote(view, action).ok) return { action };
  } catch (error) {
    fault = error;
  }
  return { action: prompt.required ? actionOf(prompt.default!) : null, fault };
}

export function createBot({ level = 'medium', seed = 1 }: { level?: BotLevel; seed?: number } = {}): Bot<View> {
  mindAt(level);
  const choose = (view: View, given: Pick<Prompt, 'id' | 'seat'>): Action | null => {
    // A prompt that has been cloned or sent has lost its methods. The view has all that it takes to make it again.
    const prompt = given instanceof Prompt ? given : promptsIn(view, given.seat).find(({ id }) => id === given.id);
    if (!prompt) throw new Error(`prompt: This view has no prompt "${given.id}".`);
    return copyOf(finished(decide(level, seed, view, prompt)).action);
  };
  readOnly.add(choose);
  return { choose };
}
