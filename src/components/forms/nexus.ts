import { html, nothing } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import { quote } from '../../engine/prompts/check.js';
import { othersThan } from '../../engine/seating.js';
import { standingOf } from '../../engine/victory.js';
import { emblem } from '../art/emblems.js';
import { say } from '../words/turn-messages.js';
import type { Asking, Form } from './asking.js';
import { submit } from './buttons.js';

/** One other player: where they stand, and each step toward them that the rules allow. */
function partner({ scene: { view, words }, prompt, send, lookOf }: Asking, other: FactionId): unknown {
  const { seat } = prompt;
  const { ally } = view.players[other];
  const isOffered = (from: FactionId, to: FactionId): boolean =>
    view.nexus?.offers.some((offer) => offer.open && offer.from === from && offer.to === to) ?? false;
  const steps =
    ally === seat
      ? (['break'] as const)
      : isOffered(other, seat)
        ? (['accept', 'decline'] as const)
        : (['offer'] as const);
  const offer = (step: (typeof steps)[number]): unknown => {
    const answer = { do: step, with: step === 'break' ? null : other };
    const isAllowed = quote(view, { seat, prompt: prompt.id, answer }).ok;
    return html`<button
      type="button"
      class="${step} ${lookOf(answer)}"
      aria-disabled=${!isAllowed}
      @click=${() => send(answer)}
      aria-label="${say(words, `nexus.${step}`)}: ${words.faction(other)}"
    >
      ${say(words, `nexus.${step}`)}
    </button>`;
  };
  const { held } = standingOf(view, other);
  return html`<li class="row ${isOffered(other, seat) ? 'courting' : ''}">
    ${emblem(other)}
    <p class="grow">
      <b>${words.faction(other)}</b>
      <span class="small quiet">
        ${words.text(`ui/gift.${other}`)} ${say(words, 'nexus.holds', { count: held })}
        ${ally ? words.ui('allied-with', { other: ally }) : nothing}
        ${isOffered(other, seat) ? say(words, 'nexus.offers') : isOffered(seat, other) ? say(words, 'nexus.offered') : nothing}
      </span>
    </p>
    ${steps.map(offer)}
  </li>`;
}

export const nexusForm: Form = {
  isTall: true,
  hasButton: () => true,
  body: (asking) =>
    html`<ul class="partners">
      ${othersThan(asking.scene.view, asking.prompt.seat).map((other) => partner(asking, other))}
    </ul>`,
  buttons: (asking) => submit(asking, say(asking.scene.words, 'nexus.ready')),
};
