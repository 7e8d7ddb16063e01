import { onDemand } from '../on-demand.js';

export const withOnline = onDemand(() => import('./index.js'));
