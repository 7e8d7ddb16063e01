import { nothing } from 'lit';
import { gameCode } from '../game-code.js';
import { closeLook, dialog, withGuide } from '../inspect/dialog.js';
import { withEditor, withHelp, withOrders, withReplay, withSharing, withStored } from './parts.js';
import type { Dialog, Session } from './session.js';
import type { Shell } from './shell.js';

const PARTS = {
  orders: withOrders,
  editor: withEditor,
  replay: withReplay,
  asking: withSharing,
  library: withStored,
  scenario: withStored,
};

function contentOf(opened: Extract<Dialog, string>, shell: Shell, session: Session | null): unknown {
  const { words } = shell;
  if (opened === 'chat' || opened === 'room' || opened === 'missed')
    return shell.visit?.adds.dialog(opened, shell, session);
  if (opened === 'guide') return withGuide(words, ({ guide }) => guide(words, session?.scene?.view.options));
  if (opened === 'help') return withHelp(words, ({ help }) => help(words, session?.scene?.view.options));
  if (opened === 'menu') return session && gameCode().menu(shell, session);
  return PARTS[opened](words, (part) => part.dialog(shell, session, opened));
}

export function dialogOver(opened: Dialog, shell: Shell, session: Session | null): unknown {
  const { words } = shell;
  const close = (): void => shell.open(null);
  if (typeof opened !== 'string') return session ? closeLook(session.scene!, opened, close) : nothing;
  return dialog(words, words.text(`ui/${opened}`), contentOf(opened, shell, session), close);
}
