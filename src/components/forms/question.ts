import { html, nothing, type TemplateResult } from 'lit';
import { isCard } from '../../engine/cards/faces.js';
import { cardFace } from '../art/cards.js';
import { icon } from '../art/icons.js';
import { keyed } from '../keyed.js';
import type { Mistyped } from '../look/stepper.js';
import { button, ruleLink } from '../look/widgets.js';
import type { Answering } from './answering.js';
import { type Asking, optionsOf } from './asking.js';
import { answerButton, replies, submit } from './buttons.js';
import { controlsBut } from './fields.js';
import { formFor } from './forms.js';
import { quickAnswers } from './quick.js';
import { submitOnClick } from './submitting.js';
import { cited, terms } from './terms.js';

const mistake = ({ advice }: Mistyped): TemplateResult =>
  html`<p class="refusal small danger">${icon('warning')} ${advice}</p>`;

function doubted({ scene }: Asking, answering: Answering): TemplateResult {
  return html`<div class="doubt stack" role="alert">
      ${answering.doubt!.warnings.map((warning) => cited(scene, warning, 'callout danger'))}
    </div>
    <div class="buttons">
      ${button(scene.words.ui('form.go-back'), () => answering.settleDoubt(false))}
      ${button(scene.words.ui('form.anyway'), () => answering.settleDoubt(true), 'harmful')}
    </div>`;
}

function buttons(asking: Asking, answering: Answering, mayCancel: boolean): unknown {
  const { prompt, scene, fields } = asking;
  const { words } = scene;
  const form = formFor(prompt, scene);
  const verb = form.verb?.(asking);
  if (prompt.secret) return form.buttons?.(asking) ?? replies(asking, verb, form.isWelcome);
  const usual =
    asking.label('reply.play') || words.ui(fields.length > 0 || !prompt.required ? 'form.confirm' : 'form.go-on');
  return html`${form.buttons?.(asking) ?? submit(asking, verb ?? usual)}
  ${prompt.required || !mayCancel ? nothing : button(words.ui('cancel'), () => answering.open(null))}`;
}

/** What to know before answering: the prompt's notes, its help and its rule, and the card that it would play. */
function briefing(asking: Asking, answering: Answering): TemplateResult {
  const { prompt, scene, fields, answer, label } = asking;
  const { words } = scene;
  const { notes, kind, secret } = prompt;
  const isIdle = answer.reply !== 'play';
  const secrecy = words.ui(isIdle ? 'form.nothing-to-play' : 'form.secret');
  const mayPass = secret && optionsOf(asking, 'reply').includes('pass');
  return html`${notes.length > 0 ? html`<div class="callout">${notes.map((note) => html`<p>${words.sentence(note)}</p>`)}</div>` : nothing}
    <div class="help">
      ${isCard(kind) && notes.length === 0 ? cardFace(kind, words) : nothing}
      <p class="quiet">
        ${(isIdle && label('idle')) || `${label('help')} ${mayPass ? secrecy : ''}`}
        ${ruleLink(scene, kind === 'karama' ? notes[0]!.rule : prompt.rule)}
        ${answering.advise && fields.length > 0 ? button(words.ui('hint.ask'), () => answering.askForHint(asking), 'link small') : nothing}
      </p>
    </div>`;
}

/** A window on a beat shows no clock, which would hurry a person into a tell. */
const beat = ({ scene: { words } }: Asking, wait: () => void): TemplateResult =>
  html`<p class="row beat small">
    <span class="grow quiet">${words.ui('form.beat')}</span>${button(words.ui('form.wait'), wait)}
  </p>`;

/**
 * A prompt's form. `stage` is what is going on around the question, such as the auction. `wait` is given while the
 * window is about to pass by itself.
 */
export function question(
  asking: Asking,
  answering: Answering,
  stage: unknown,
  { mayCancel = true, wait }: { mayCancel?: boolean; wait?: () => void } = {},
): unknown {
  const { prompt, scene, quote, send } = asking;
  const form = formFor(prompt, scene);
  const quick = form.body ? null : quickAnswers(asking);
  const body = form.body?.(asking) ?? (quick ? nothing : controlsBut(asking));
  const choices = quick?.map(({ text, answer, isNo }) =>
    answerButton(asking, text, answer, isNo ? 'pass' : 'primary quick'),
  );
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    send();
  };
  // Only a form of its own has made room for the stage. In any other, the stage would push the controls out of view.
  return keyed(
    prompt.id,
    html`<form class="sheet" data-kind=${prompt.kind} novalidate @click=${submitOnClick} @submit=${onSubmit}>
      <div class="content stack">
        ${briefing(asking, answering)}${form.body ? [stage, body] : [body, stage]}
        ${quote.ok ? quote.notes?.map((note) => cited(scene, note, 'small quiet')) : nothing}
      </div>
      <div class="foot">
        ${wait ? beat(asking, wait) : nothing}
        <div class="terms" role="status">
          ${answering.hint ? html`<p class="hint callout small"><b>${scene.words.ui('hint.said')}</b> ${scene.words.sentence(answering.hint.reason)}</p>` : nothing}
          ${asking.mistyped ? mistake(asking.mistyped) : [form.summary?.(asking), answering.doubt ? nothing : terms(asking, answering.refusal)]}
        </div>
        ${answering.doubt ? doubted(asking, answering) : html`<div class="buttons">${choices ?? buttons(asking, answering, mayCancel)}</div>`}
      </div>
    </form>`,
  );
}
