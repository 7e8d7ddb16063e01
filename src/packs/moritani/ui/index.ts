import { html, nothing } from 'lit';
import type { Form } from '../../../components/forms/asking.js';
import { holdingsLineStyles } from '../../../components/pieces/holdings-line.styles.js';
import type { CloseLook, Pieces } from '../../../components/pieces/pieces.js';
import { sendingForm } from '../../../components/pieces/sending-form.js';
import type { Scene, Subject } from '../../../components/scene.js';
import type { FactionId } from '../../../engine/ids.js';
import type { Terror } from '../printed.js';
import { MORITANI, store } from '../rules/store.js';
import { placeOfTerror, unspentTerrors } from '../rules/terror/tokens.js';
import { say } from './messages.js';
import { ownTokens, places, terrorLook } from './terror.js';

/** `ifPlaced` is what becomes of a token that is already on the board. */
const tokenForm = (ifPlaced: 'moritani.move' | 'moritani.lift'): Form => ({
  isTall: true,
  summary: ({ scene, answer }) =>
    answer.token
      ? html`<p class="small quiet">${scene.words.text(`terror-card/${answer.token as Terror}`)}</p>`
      : nothing,
  verb: ({ scene: { view, words }, answer }) =>
    say(
      words,
      !answer.token ? 'moritani.none' : placeOfTerror(view, answer.token as Terror) ? ifPlaced : 'moritani.place',
    ),
});

const forms: Record<string, Form> = {
  'place-terror': tokenForm('moritani.move'),
  'shift-terror': tokenForm('moritani.lift'),
  'sneak-attack': sendingForm,
  assassinate: { isWelcome: true },
};

function holdings(scene: Scene, seat: FactionId): unknown {
  const { view, words } = scene;
  if (seat !== MORITANI) return nothing;
  const count = unspentTerrors(view).length - store.table(view).lurking.length;
  return html`<span class="holdings-line"><span>${say(words, 'moritani.supply', { count })}</span></span>`;
}

function record({ view, words }: Scene): unknown {
  const { revealed, marked } = store.table(view);
  const text = words.list(revealed.map((token) => words.text(`terror/${token}`)));
  return html`<ul>
      ${unspentTerrors(view).map((token) => html`<li>${words.text(`terror-card/${token}`)}</li>`)}
    </ul>
    ${revealed.length > 0 ? html`<p>${say(words, 'moritani.revealed', { text })}</p>` : nothing}
    ${marked.length > 0 ? html`<p>${say(words, 'moritani.marked', { leaders: marked })}</p>` : nothing}`;
}

function closeLook(scene: Scene, subject: Subject): CloseLook | undefined {
  if ('territory' in subject) return terrorLook(scene, subject.territory);
  if ('faction' in subject && subject.faction === MORITANI)
    return { content: record(scene), rules: ['karama.moritani.'] };
  return undefined;
}

export const ui: Pieces = {
  styles: [holdingsLineStyles],
  forms,
  places,
  atSeat: ownTokens,
  atPlayer: holdings,
  closeLook,
};
