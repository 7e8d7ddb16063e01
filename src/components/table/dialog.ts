import { html, nothing } from 'lit';
import { gameCode } from '../game-code.js';
import { closeLook, dialog, withGuide } from '../inspect/dialog.js';
import { withEditor, withHelp, withOrders, withReplay, withSharing, withStored } from './parts.js';
import type { Dialog, Session } from './session.js';
import type { Shell } from './shell.js';

function contentOf(opened: Extract<Dialog, string>, shell: Shell, session: Session | null): unknown {
  const { words } = shell;
  if (opened === 'chat' || opened === 'room' || opened === 'missed')
    return shell.visit?.adds.dialog(opened, shell, session);
  if (opened === 'orders')
    return withOrders(words, () => html`<dune-orders-form .shell=${shell} .session=${session}></dune-orders-form>`);
  if (opened === 'editor')
    return withEditor(
      words,
      () => html`<dune-table-editor class="whole" .shell=${shell} .view=${session?.scene?.view}></dune-table-editor>`,
    );
  if (opened === 'replay')
    return withReplay(words, () => html`<dune-table-replay class="whole" .shell=${shell}></dune-table-replay>`);
  if (opened === 'guide') return withGuide(words, ({ guide }) => guide(words, session?.scene?.view.options));
  if (opened === 'help') return withHelp(words, ({ help }) => help(words, session?.scene?.view.options));
  if (opened === 'menu') return session && gameCode().menu(shell, session);
  if (opened === 'asking') {
    const { seats, screen } = session ?? {};
    return withSharing(
      words,
      () => seats && html`<dune-asking-form .shell=${shell} .seats=${seats} .seat=${screen!.seat}></dune-asking-form>`,
    );
  }
  return withStored(words, () =>
    opened === 'library'
      ? html`<dune-library .shell=${shell}></dune-library><dune-persistence .words=${words}></dune-persistence>`
      : html`<dune-scenario-form .shell=${shell}></dune-scenario-form>`,
  );
}

export function dialogOver(opened: Dialog, shell: Shell, session: Session | null): unknown {
  const { words } = shell;
  const close = (): void => shell.open(null);
  if (typeof opened !== 'string') return session ? closeLook(session.scene!, opened, close) : nothing;
  return dialog(words, words.text(`ui/${opened}`), contentOf(opened, shell, session), close);
}
