// What the strongest bot would do in a person's place, and why.
import { originOf, sourceOf } from '../../engine/board/arrival.js';
import type { Forces } from '../../engine/board/groups.js';
import { territoryOf } from '../../engine/board/map.js';
import { seeded } from '../../engine/chance.js';
import { type Answer, fit } from '../../engine/prompts/fields.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import type { View } from '../../engine/view.js';
import type { Sentence } from '../../engine/words/facts.js';
import { advise } from '../expert/advise.js';
import { BRUTAL } from '../expert/index.js';
import type { Choice } from '../expert/search.js';
import { type Thought, thoughtOut } from '../tactic.js';

export interface Hint {
  /** With a value for each field of the form. `null` is the advice to leave an optional prompt alone. */
  answer: Answer | null;
  reason: Sentence;
}

/** A bot leaves out what the rules can work out, such as where its forces come from. A form shows it all. */
function spelledOut(view: View, prompt: Prompt, answer: Answer): Answer {
  const source = answer.to && answer.forces ? sourceOf(answer.forces as Forces) : null;
  const origins = source ? [originOf(view, prompt.seat, source), territoryOf(source)] : [];
  return prompt.fill((field) => {
    const isOrigin = field.name === 'from' && field.type === 'choice';
    return fit(field, (isOrigin && origins.find((each) => field.options.includes(each))) || answer[field.name]);
  }).answer;
}

export function* hintFor(view: View, prompt: Prompt, seed: number): Thought<Hint> {
  const [choice] = (yield* advise(BRUTAL, view, prompt, seeded(seed + view.serial))) as [Choice];
  const answer = choice.answer ?? prompt.default;
  const whole = answer && prompt.secret ? { reply: 'play', ...answer } : answer;
  return { answer: whole && spelledOut(view, prompt, whole), reason: yield* thoughtOut(choice.reason()) };
}
