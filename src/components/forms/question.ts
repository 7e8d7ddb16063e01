import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button, ruleLink } from '../look/widgets.js';
import type { Answering } from './answering.js';
import type { Asking } from './asking.js';
import { replies, submit } from './buttons.js';
import { controlsBut } from './fields.js';
import { formFor } from './forms.js';
import { cited, terms } from './terms.js';

function doubted({ scene }: Asking, answering: Answering): TemplateResult {
  return html`<div class="doubt stack" role="alert">
      ${answering.doubt!.warnings.map((warning) => cited(scene, warning, 'callout danger'))}
    </div>
    <div class="buttons">
      ${button(scene.words.ui('form.go-back'), () => answering.settleDoubt(false))}
      ${button(scene.words.ui('form.anyway'), () => answering.settleDoubt(true), 'harmful')}
    </div>`;
}

function buttons(asking: Asking, answering: Answering): unknown {
  const { prompt, scene } = asking;
  const form = formFor(prompt);
  const verb = form.verb?.(asking);
  if (prompt.secret) return replies(asking, verb);
  return html`${form.buttons?.(asking) ?? submit(asking, verb ?? scene.words.ui(asking.fields.length > 0 ? 'form.confirm' : 'form.go-on'))}
  ${prompt.required ? nothing : button(scene.words.ui('cancel'), () => answering.open(null))}`;
}

/** A prompt's form. `stage` is what is going on around the question, such as the auction. */
export function question(asking: Asking, answering: Answering, stage: unknown): unknown {
  const { prompt, scene, label } = asking;
  const form = formFor(prompt);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    asking.send();
  };
  const isHelpless = prompt.secret && asking.answer.reply !== 'play';
  return keyed(
    prompt.id,
    html`<form class="sheet" data-kind=${prompt.kind} novalidate @submit=${onSubmit}>
      <div class="content stack">
        ${prompt.notes.length > 0 ? html`<div class="callout">${prompt.notes.map((note) => html`<p>${scene.words.sentence(note)}</p>`)}</div>` : nothing}
        <p class="help small quiet">
          ${label('help')}
          ${prompt.secret ? scene.words.ui(isHelpless ? 'form.nothing-to-play' : 'form.secret') : nothing}
          ${ruleLink(scene, prompt.notes[0]?.rule ?? prompt.rule)}
        </p>
        ${stage}${form.body?.(asking) ?? controlsBut(asking)}
        ${asking.quote.ok ? asking.quote.notes?.map((note) => cited(scene, note, 'small quiet')) : nothing}
      </div>
      <div class="foot">
        <div class="terms" role="status">
          ${form.summary?.(asking)}${answering.doubt ? nothing : terms(asking, answering.refusal)}
        </div>
        ${answering.doubt ? doubted(asking, answering) : html`<div class="buttons">${buttons(asking, answering)}</div>`}
      </div>
    </form>`,
  );
}
