// The quote, in words: the price, who is paid and what is left, or else why the answer would be refused.
import { html, nothing, type TemplateResult } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import { quote } from '../../engine/prompts/check.js';
import type { Terms } from '../../engine/prompts/question.js';
import type { Leg } from '../../engine/state.js';
import type { Sentence } from '../../engine/words/facts.js';
import { icon } from '../art/icons.js';
import { ruleLink, spiceAmount } from '../look/widgets.js';
import type { Scene } from '../scene.js';
import { type Asking, optionsOf } from './asking.js';

export function cited(scene: Scene, sentence: Sentence, look = ''): TemplateResult {
  const said = scene.words.sentence(sentence);
  return html`<p class=${look}>
    ${look.includes('danger') ? icon('warning') : nothing} ${said} ${ruleLink(scene, sentence.rule, said)}
  </p>`;
}

function payment({ scene: { words }, prompt }: Asking, { from, to, amount }: Leg): string {
  const other = to.replace('front:', '') as FactionId;
  const term = to === 'bank' ? 'ui/terms.bank' : to === other ? `faction/${other}` : 'ui/terms.front';
  return words.ui(from === prompt.seat ? 'terms.you-pay' : 'terms.ally-pays', {
    seat: from as FactionId,
    other,
    amount,
    term,
  });
}

function bill(asking: Asking, { cost = 0, price = 0, legs = [], gain = 0 }: Terms): unknown {
  const { words, view } = asking.scene;
  const spice = view.secrets[asking.prompt.seat]?.spice ?? 0;
  if (price === 0) return nothing;
  const lines = legs.map((leg) => payment(asking, leg));
  if (gain > 0) lines.push(words.ui('terms.gain', { amount: gain }));
  return html`<div class="bill">
    <p>${words.ui('terms.price')} ${spiceAmount(price, words)}</p>
    <p class="small grow">${lines.join(' ')}</p>
    <p>${words.ui('terms.left')} ${spiceAmount(spice - cost + gain, words)}</p>
  </div>`;
}

export function terms(asking: Asking, refusal: Sentence | null): unknown {
  const { scene, quote, isUnfinished } = asking;
  const why = refusal ?? (quote.ok || isUnfinished ? null : quote.refusal);
  if (why) return cited(scene, why, 'refusal small danger');
  if (!quote.ok) return nothing;
  return html`${quote.warnings?.map((warning) => cited(scene, warning, 'small danger'))}${bill(asking, quote)}`;
}

/** Why the choices of these names do not offer these values: each reason once. */
export function withheld(asking: Asking, wanted: Record<string, string[]>): unknown {
  const { scene, prompt, answer } = asking;
  const reasons = new Map<string, Sentence>();
  for (const [name, values] of Object.entries(wanted)) {
    for (const value of values.filter((each) => !optionsOf(asking, name).includes(each))) {
      const tried = quote(scene.view, { seat: prompt.seat, prompt: prompt.id, answer: { ...answer, [name]: value } });
      if (!tried.ok) reasons.set(tried.refusal.message, tried.refusal);
    }
  }
  return [...reasons.values()].map((reason) => cited(scene, reason, 'withheld small quiet'));
}
