import { flag, inStore, type Notation } from '../../engine/notation/term.js';

export const notation: Notation = {
  terms: [flag('Sandtrout waits|Sandtrout', inStore('sandtrout', 'isWaiting'))],
};
