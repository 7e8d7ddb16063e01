import { onDemand } from '../on-demand.js';

export const withClass = onDemand(() => import('../class/index.js'));
