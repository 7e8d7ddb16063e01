// A level's mind is a table of tactics by kind of prompt. Packs add theirs for every level at once.
import type { Chance } from '../engine/chance.js';
import type { Answer } from '../engine/prompts/fields.js';
import type { Heeded } from '../engine/prompts/heeding.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import type { AnyQuestion } from '../engine/prompts/question.js';
import type { View } from '../engine/view.js';
import { type BotLevel, LEVELS } from './levels.js';
import type { Tactic, Tactics, Thought } from './tactic.js';
import { valueFrom } from './values.js';

export interface Mind {
  answer(view: View, prompt: Prompt, chance: Chance): Answer | null | Thought<Answer | null>;
  heeds: Heeded;
}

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

const isHeeded = (tactic?: Tactic): boolean => tactic !== undefined && !('isForWindows' in tactic);

export function mindOf(tactics: Tactics): Mind {
  const tacticFor = (kind: string): Tactic | undefined =>
    tactics[kind] ?? valueFrom((advice) => advice.tactics?.[kind]);
  const heeded = new WeakMap<AnyQuestion[], AnyQuestion[]>();
  return {
    answer: (view, prompt, chance) => tacticFor(prompt.kind)?.(view, prompt.seat, prompt, chance) ?? null,
    heeds: (all) =>
      heeded.get(all) ??
      heeded
        .set(
          all,
          all.filter(({ kind }) => isHeeded(tacticFor(kind))),
        )
        .get(all)!,
  };
}
