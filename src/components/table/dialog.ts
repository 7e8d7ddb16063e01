import { nothing } from 'lit';
import { closeLook, dialog, withGuide } from '../inspect/dialog.js';
import { onDemand } from '../on-demand.js';
import type { Dialog, Session } from './session.js';
import type { Shell } from './shell.js';

export const withRareDialogs = onDemand(() => import('./rare-dialogs.js'));

export function dialogOver(opened: Dialog, shell: Shell, session: Session | null): unknown {
  const { words } = shell;
  const close = (): void => shell.open(null);
  if (typeof opened !== 'string') return session ? closeLook(session.scene!, opened, close) : nothing;
  const content =
    opened === 'guide'
      ? withGuide(words, ({ guide }) => guide(words))
      : withRareDialogs(words, ({ content }) => content(opened, shell, session));
  return dialog(words, words.ui(opened), content, close);
}
