// The elements that a table opens on request.
import { onDemand } from '../on-demand.js';
import type { Dialog, Session } from './session.js';
import type { Shell } from './shell.js';

export type DrawDialog = (shell: Shell, session: Session | null, opened: Dialog) => unknown;

export const withHelp = onDemand(() => import('../inspect/help.js'));
export const withStored = onDemand(() => import('../stored/dialogs.js'));
export const withSharing = onDemand(() => import('../sharing/index.js'));
export const withOrders = onDemand(() => import('../orders/index.js'));
export const withEditor = onDemand(async () => (await import('../editor/index.js')).ready());
export const withReplay = onDemand(() => import('../replay/index.js'));
