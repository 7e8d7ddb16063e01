// Both sides of a Junction offer. It is public, so none of this needs a seat's secrets.
import { html, nothing, type TemplateResult } from 'lit';
import { worldAt } from '../../../engine/board/worlds.js';
import { isPausedForOffer } from '../rules/junction-offers.js';
import type { Rate } from '../../../engine/state.js';
import type { Asking, Form } from '../../../components/forms/asking.js';
import { answerButton } from '../../../components/forms/buttons.js';
import type { Scene } from '../../../components/scene.js';
import { say } from './messages.js';

export const OFFERER = worldAt('junction').native;

export function openOffer({ view: { shipping, seat }, words }: Scene): unknown {
  if (!shipping?.offer || shipping.shipment) return nothing;
  const facts = { seat: OFFERER, other: shipping.seat, term: `rate/${shipping.offer.rate}` };
  return html`<p class="callout open-offer">
    ${say(words, seat === shipping.seat ? 'junction.yours' : 'junction.open', facts)}
  </p>`;
}

function offerControls({ scene: { view, words }, label, sendAside }: Asking): TemplateResult {
  const standing = view.shipping?.offer?.rate ?? null;
  const offer = (rate: Rate | null) => (): void => void (rate !== standing && sendAside('junction-offer', { rate }));
  const nameOf = (rate: Rate | 'none'): string => words.text(`prompt/junction-offer/rate.${rate}`);
  const rate = (each: Rate): TemplateResult =>
    html`<button type="button" aria-pressed=${each === standing} @click=${offer(each)}>${nameOf(each)}</button>`;
  return html`${standing ? nothing : html`<p class="callout">${say(words, 'junction.none')}</p>`}
    <div class="buttons" role="group" aria-label=${label('title')}>
      ${rate('half')}${rate('full')}
      <button type="button" aria-disabled=${!standing} @click=${offer(null)}>${nameOf('none')}</button>
    </div>`;
}

export const offerForm: Form = {
  isOfferedElsewhere: ({ view }) => isPausedForOffer(view),
  body: offerControls,
  buttons: () => nothing,
};

export const pauseForm: Form = {
  isTall: true,
  body: offerControls,
  hasButton: () => true,
  buttons: (asking) => [
    answerButton(asking, asking.label('skip.shipment'), { skip: 'shipment' }, 'primary go-on'),
    answerButton(asking, asking.label('skip.turn'), { skip: 'turn' }, ''),
  ],
};
