import { number } from '../../engine/notation/slots.js';
import { inStore, type Notation, one } from '../../engine/notation/term.js';

export const notation: Notation = {
  terms: [
    {
      ...one('worms', inStore('shield-wall-stronghold', 'worms'), number('number of worms', 0, 4)),
      rowsOf: (count) => (count > 0 ? [[count]] : []),
    },
  ],
};
