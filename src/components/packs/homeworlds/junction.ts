// Both sides of a Junction offer. It is public, so none of this needs a seat's secrets.
import { html, nothing, type TemplateResult } from 'lit';
import { worldAt } from '../../../engine/board/worlds.js';
import { Prompt } from '../../../engine/prompts/prompt.js';
import type { Rate } from '../../../engine/state.js';
import { button, ruleLink } from '../../look/widgets.js';
import type { Scene } from '../../scene.js';
import { type Panel, sheet } from '../../table/panel.js';
import { say } from './messages.js';

export const OFFERER = worldAt('junction').native;

/** What the one who offers can do. */
export interface Offer {
  prompt: Prompt | null;
  offer(rate: Rate | null): void;
  waive(extent: 'shipment' | 'turn'): void;
}

/** The open offer. `use` is given where the one who looks can accept it. */
export function openOffer({ view: { shipping, seat }, words }: Scene, use?: () => void): unknown {
  if (!shipping?.offer || shipping.shipment) return nothing;
  const facts = { seat: OFFERER, other: shipping.seat, term: `rate/${shipping.offer.rate}` };
  return html`<div class="callout row open-offer">
    <p class="grow">${say(words, seat === shipping.seat ? 'junction.yours' : 'junction.open', facts)}</p>
    ${use ? button(say(words, 'junction.use'), use) : nothing}
  </div>`;
}

export function offerControls({ view, words }: Scene, offering: Offer): TemplateResult {
  const standing = view.shipping?.offer?.rate ?? null;
  const text = (name: string): string => words.text(`prompt/junction-offer/${name}`, offering.prompt!.facts);
  const offer = (rate: Rate | null) => (): void => void (rate !== standing && offering.offer(rate));
  const rate = (each: Rate): TemplateResult =>
    html`<button type="button" aria-pressed=${each === standing} @click=${offer(each)}>
      ${text(`rate.${each}`)}
    </button>`;
  return html`<div class="buttons" role="group" aria-label=${text('title')}>
    ${rate('half')}${rate('full')}
    <button type="button" aria-disabled=${!standing} @click=${offer(null)}>${text('rate.none')}</button>
  </div>`;
}

export function offerPanel(scene: Scene, offering: Offer): Panel {
  const { view, words } = scene;
  const { id, facts, rule } = offering.prompt!;
  const content = html`<p class="quiet">${words.text('prompt/junction-offer/help', facts)} ${ruleLink(scene, rule)}</p>
    ${offerControls(scene, offering)}
    ${view.shipping?.offer ? openOffer(scene) : html`<p class="callout">${say(words, 'junction.none')}</p>`}`;
  return {
    title: words.text('prompt/junction-offer/title', facts),
    question: id,
    body: sheet(content, [
      button(say(words, 'junction.go-on', facts), () => offering.waive('shipment'), 'primary go-on'),
      button(say(words, 'junction.not-this-turn'), () => offering.waive('turn')),
    ]),
  };
}
