// The table's own code that a game can begin without.
import { onDemand } from '../on-demand.js';

export const withMenu = onDemand(() => import('./menu.js'));
export const withStored = onDemand(() => import('../stored/dialogs.js'));
export const withSharing = onDemand(() => import('../sharing/index.js'));
export const withOrders = onDemand(() => import('../orders/index.js'));
