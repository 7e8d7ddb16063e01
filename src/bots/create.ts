import { copyOf } from '../engine/copy.js';
import type { Action } from '../engine/game.js';
import { ownBots } from '../engine/prompts/heeding.js';
import { Prompt } from '../engine/prompts/prompt.js';
import { promptsIn, type View } from '../engine/view.js';
import { type Bot, decide } from './bot.js';
import type { BotLevel } from './levels.js';
import { mindAt } from './mind.js';
import { finished } from './tactic.js';
import './medium/index.js';

export function createBot({ level = 'medium', seed = 1 }: { level?: BotLevel; seed?: number } = {}): Bot<View> {
  const choose = (view: View, given: Pick<Prompt, 'id' | 'seat'>): Action | null => {
    // A prompt that has been cloned or sent has lost its methods. The view has all that it takes to make it again.
    const prompt = given instanceof Prompt ? given : promptsIn(view, given.seat).find(({ id }) => id === given.id);
    if (!prompt) throw new Error(`prompt: This view has no prompt "${given.id}".`);
    return copyOf(finished(decide(level, seed, view, prompt)).action);
  };
  ownBots.set(choose, mindAt(level).heeds);
  return { choose };
}
