import { html, nothing, type TemplateResult } from 'lit';
import type { Prompt } from '../../engine/prompts/prompt.js';
import type { Scene } from '../scene.js';
import type { Answering } from './answering.js';
import { formFor } from './forms.js';

/** A button for each optional prompt, which opens its form: those that stand in for one kind of question, or all others. */
export const offers = (prompts: Prompt[], answering: Answering, scene: Scene, insteadOf?: string): TemplateResult[] =>
  prompts
    .filter(
      (prompt) =>
        !prompt.required &&
        !formFor(prompt, scene).isOfferedElsewhere?.(scene) &&
        formFor(prompt, scene).insteadOf === insteadOf,
    )
    .map(
      ({ kind, facts }) =>
        html`<button type="button" data-offer=${kind} @click=${() => answering.open(kind)}>
          ${scene.words.optional(`ui/offer.${kind}`, facts) || scene.words.text(`prompt/${kind}/title`, facts)}
        </button>`,
    );

/** The row of other ways to answer a question, such as a No-Field token in place of a shipment. */
export function otherWays(prompts: Prompt[], answering: Answering, scene: Scene, { kind }: Prompt): unknown {
  const buttons = offers(prompts, answering, scene, kind);
  return buttons.length > 0 ? html`<div class="row small">${buttons}</div>` : nothing;
}
