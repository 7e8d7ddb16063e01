import { html, type TemplateResult } from 'lit';
import { withHouseRules } from '../house-rules/fetching.js';
import { iconButton } from '../look/widgets.js';
import { onDemand } from '../on-demand.js';
import type { Scene, Subject } from '../scene.js';
import type { Words } from '../words/words.js';

/** The inspector brings the rule texts with it. */
const withInspector = onDemand(() => import('./inspector.js'));

export const withGuide = onDemand(() => import('../guide/guide.js'));

function titleOf(subject: Subject, words: Words): string {
  if ('card' in subject) return words.card(subject.card);
  if ('skill' in subject) return words.text(`skill/${subject.skill}`);
  if ('leader' in subject) return words.leader(subject.leader);
  if ('faction' in subject) return words.faction(subject.faction);
  if ('record' in subject) return words.ui('seat.record');
  if ('territory' in subject) return words.place(subject.territory);
  if ('phase' in subject) return words.phase(subject.phase);
  if ('terms' in subject) return words.ui('house-rules');
  return 'report' in subject ? words.ui('battle.title', { territory: subject.report.territory }) : words.ui('guide');
}

/** It covers the element alone, where a `<dialog>` would take the host's whole page. */
export function dialog(words: Words, title: string, content: unknown, close: () => void): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    close();
  };
  return html`<div
    class="veil"
    @click=${(event: Event) => event.target === event.currentTarget && close()}
    @keydown=${onKey}
  >
    <div class="dialog box" role="dialog" aria-labelledby="dialog-title" tabindex="-1">
      <div class="row">
        <h2 id="dialog-title" class="grow">${title}</h2>
        ${iconButton('close', words.ui('close'), close)}
      </div>
      <div class="content stack" tabindex="0">${content}</div>
    </div>
  </div>`;
}

function contentOf(scene: Scene, subject: Subject): unknown {
  const { words, view } = scene;
  if ('rule' in subject) return withGuide(words, ({ guide }) => guide(words, view.options, subject));
  if ('terms' in subject) return withHouseRules(words, ({ agreedList }) => agreedList(subject.terms, words, scene));
  return withInspector(words, ({ inspector }) => inspector(scene, subject));
}

export function closeLook(scene: Scene, subject: Subject, close: () => void): TemplateResult {
  const { words } = scene;
  return dialog(words, titleOf(subject, words), contentOf(scene, subject), close);
}
