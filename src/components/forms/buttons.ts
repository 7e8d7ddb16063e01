import { html, nothing, type TemplateResult } from 'lit';
import type { Answer } from '../../engine/prompts/fields.js';
import { button } from '../look/widgets.js';
import { type Asking, optionsOf } from './asking.js';

/** It stays focusable when the answer is not ready, and pressing it then says why. */
export const submit = ({ quote, answer, mistyped, lookOf }: Asking, label: unknown, look = 'primary'): TemplateResult =>
  html`<button type="submit" class="${look} ${lookOf(answer)}" aria-disabled=${!quote.ok || mistyped !== null}>
    ${label}
  </button>`;

/** A button that sends an answer of its own, whatever the form holds. */
export const answerButton = ({ send, lookOf }: Asking, label: unknown, answer: Answer, look: string): TemplateResult =>
  button(label, () => send(answer), `${look} ${lookOf(answer)}`);

/** A secret window: play, pass once, or pass so as not to be asked again. */
export function replies(asking: Asking, verb?: string, isWelcome = false): TemplateResult {
  const { scene, prompt, label } = asking;
  const offered = optionsOf(asking, 'reply');
  const nameOf = (reply: string): string => label(`reply.${reply}`) || scene.words.text(`reply/${reply}`);
  const pass = (reply: string, look: string): unknown =>
    offered.includes(reply) ? answerButton(asking, nameOf(reply), { reply }, `${reply} ${look}`) : nothing;
  const isPassUsual = !offered.includes('play') || (!isWelcome && prompt.default?.reply !== 'play');
  return html`${pass('pass', isPassUsual ? 'primary' : '')}
  ${offered.includes('play') ? submit(asking, verb ?? nameOf('play'), isPassUsual ? '' : 'primary') : nothing}
  ${offered.includes('pass-phase') ? html`<div class="row small standing">${pass('pass-phase', '')}${pass('pass-always', '')}</div>` : nothing}`;
}
