import { html, nothing, type TemplateResult } from 'lit';
import type { Seats } from '../../client/seats.js';
import type { Done, Notice } from '../../local/notices.js';
import { download } from '../download.js';
import { button, iconButton } from '../look/widgets.js';
import type { Shell } from '../table/shell.js';
import { inEnglish } from '../words/in-english.js';
import { exportGame } from './files.js';

function remedies(shell: Shell, { code, id }: Notice): unknown {
  const { games, words } = shell;
  const { game } = games;
  if (code === 'rule-fault') {
    return button(words.ui('trouble.report'), () =>
      download(words.ui('trouble.report-name'), games.troubles.bugReport() ?? ''),
    );
  }
  if (code === 'not-fetched') return button(words.ui('try-again'), games.troubles.retryFetching);
  if ((code.startsWith('storage-') || code === 'game-deleted') && game) {
    const save = (): Promise<Done> => exportGame(shell, game.id, game.name);
    return [
      button(words.ui('trouble.retry'), games.retrySaving),
      // A deletion is no fault: any one player can bring it about.
      button(words.ui('library.export'), code === 'game-deleted' ? () => shell.consent.ask('export', save) : save),
    ];
  }
  const isKept = code === 'game-damaged' || code === 'game-newer';
  return isKept && id ? button(words.ui('library.export'), () => exportGame(shell, id)) : nothing;
}

/** What has gone wrong with storage, a file or a rule, and what can be done about it; and the way to undo a take-back. */
export function troubles(shell: Shell, seats: Seats | null): TemplateResult {
  const { games, words } = shell;
  const trouble = (notice: Notice): TemplateResult =>
    html`<div class="trouble row" data-code=${notice.code}>
      <p>
        ${notice.fileName ? html`<b>${notice.fileName}:</b>` : nothing} ${words.text(`ui/trouble.${notice.code}`)}
        <span class="small quiet">${inEnglish([notice.field, notice.detail].filter(Boolean).join(': '), words)}</span>
      </p>
      ${remedies(shell, notice)}${iconButton('close', words.ui('dismiss'), () => games.troubles.dismiss(notice.code))}
    </div>`;
  const undo = seats?.canUndoTakeBack ? button(words.ui('history.undo'), () => seats.undoTakeBack()) : null;
  const takenBack = html`<div class="trouble row" data-code="taken-back">
    <p>${words.ui('history.taken-back')}</p>
    ${undo}
  </div>`;
  return html`<div class="troubles" role="alert">
    ${shell.visit?.adds.banners(shell)}${games.troubles.notices.map(trouble)}${shell.consent.told(words, undo) ?? (undo && takenBack)}
  </div>`;
}
