// A level's mind is a table of tactics by kind of prompt. Packs add theirs for every level at once.
import type { Chance } from '../engine/chance.js';
import type { Answer } from '../engine/prompts/fields.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import type { View } from '../engine/view.js';
import type { Tactics, Thought } from './tactic.js';
import { valueFrom } from './values.js';

export const LADDER = ['easy', 'medium', 'hard', 'brutal'] as const;
export const LEVELS = [...LADDER, 'random'] as const;
export type BotLevel = (typeof LEVELS)[number];

export type Mind = (view: View, prompt: Prompt, chance: Chance) => Answer | null | Thought<Answer | null>;

const minds: Partial<Record<BotLevel, Mind>> = {};

export function registerMinds(added: Partial<Record<BotLevel, Mind>>): void {
  Object.assign(minds, added);
}

export function mindAt(level: BotLevel): Mind {
  if (!LEVELS.includes(level))
    throw new Error(`level: There is no bot level "${level}". The levels: ${LEVELS.join(', ')}.`);
  const mind = minds[level];
  if (!mind) throw new Error(`level: The bot level "${level}" has not been loaded.`);
  return mind;
}

export const mindOf =
  (tactics: Tactics): Mind =>
  (view, prompt, chance) =>
    (tactics[prompt.kind] ?? valueFrom((advice) => advice.tactics?.[prompt.kind]))?.(
      view,
      prompt.seat,
      prompt,
      chance,
    ) ?? null;
