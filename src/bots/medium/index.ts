// Plays with purpose, one decision at a time: it values each option in spice and takes the best.
import type { Chance } from '../../engine/chance.js';
import type { Answer } from '../../engine/prompts/fields.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import type { View } from '../../engine/view.js';
import { battles } from './battles.js';
import { intrigue } from './intrigue.js';
import { manoeuvres } from './manoeuvres.js';
import { skills } from './skills.js';
import { spending } from './spending.js';
import type { Tactics } from './tactic.js';
import { worlds } from './worlds.js';

const TACTICS: Tactics = { ...manoeuvres, ...battles, ...spending, ...intrigue, ...skills, ...worlds };

export function answerWithPurpose(view: View, prompt: Prompt, chance: Chance): Answer | null {
  const answer = TACTICS[prompt.kind]?.(view, prompt.seat, prompt, chance) ?? null;
  return answer && prompt.secret ? { reply: 'play', ...answer } : answer;
}
