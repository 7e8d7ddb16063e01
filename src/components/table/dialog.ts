import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { iconButton } from '../look/widgets.js';
import { menu } from './menu.js';
import type { Dialog, Session } from './session.js';
import type { Shell } from './shell.js';

/** The inspector brings the rule texts with it, so it and the library are fetched only when first opened. */
let onDemand: typeof import('./on-demand.js') | undefined;

function titleOf(dialog: Dialog, { words }: Shell): string {
  if (typeof dialog === 'string') return words.ui(dialog);
  if ('card' in dialog) return words.card(dialog.card);
  if ('skill' in dialog) return words.text(`skill/${dialog.skill}`);
  if ('leader' in dialog) return words.leader(dialog.leader);
  if ('faction' in dialog) return words.faction(dialog.faction);
  if ('territory' in dialog) return words.place(dialog.territory);
  if ('phase' in dialog) return words.phase(dialog.phase);
  return 'report' in dialog ? words.ui('battle.title', { territory: dialog.report.territory }) : words.ui('rule');
}

function contentOf(dialog: Dialog, shell: Shell, session: Session | null): unknown {
  if (dialog === 'menu') return session ? menu(shell, session) : nothing;
  const draw = (): unknown => onDemand!.content(dialog, shell, session?.scene ?? null);
  if (onDemand) return draw();
  const fetched = import('./on-demand.js').then(
    (module) => ((onDemand = module), draw()),
    () => html`<p class="danger" role="alert">${shell.words.ui('not-fetched')}</p>`,
  );
  return until(fetched, html`<p class="quiet">${shell.words.ui('loading')}</p>`);
}

/** It covers the table alone, where a `<dialog>` would take the host's whole page. */
export function dialogOver(dialog: Dialog, shell: Shell, session: Session | null): TemplateResult {
  const close = (): void => shell.open(null);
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
        <h2 id="dialog-title" class="grow">${titleOf(dialog, shell)}</h2>
        ${iconButton('close', shell.words.ui('close'), close)}
      </div>
      <div class="content stack" tabindex="0">${contentOf(dialog, shell, session)}</div>
    </div>
  </div>`;
}
