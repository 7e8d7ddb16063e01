// A level's mind is a table of tactics by kind of prompt. Modules add theirs for every level at once.
import type { Chance } from '../engine/chance.js';
import type { Answer } from '../engine/prompts/fields.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import type { View } from '../engine/view.js';
import type { Tactics, Thought } from './tactic.js';

export const LADDER = ['easy', 'medium', 'hard', 'brutal'] as const;
export const LEVELS = [...LADDER, 'random'] as const;
export type BotLevel = (typeof LEVELS)[number];

export type Mind = (view: View, prompt: Prompt, chance: Chance) => Answer | null | Thought<Answer | null>;

const minds: Partial<Record<BotLevel, Mind>> = {};
const shared: Tactics = {};

export function registerMinds(added: Partial<Record<BotLevel, Mind>>): void {
  Object.assign(minds, added);
}

/** For the kinds of prompt that a level has no tactic of its own for. */
export function registerTactics(added: Tactics): void {
  Object.assign(shared, added);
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
    (tactics[prompt.kind] ?? shared[prompt.kind])?.(view, prompt.seat, prompt, chance) ?? null;
