import { titled } from '../../engine/notation/slots.js';
import { flag, inStore, type Notation, one } from '../../engine/notation/term.js';
import { INFLATION_SIDES } from './printed.js';

export const notation: Notation = {
  terms: [
    {
      ...one('Inflation', inStore('choam', 'inflation'), titled('side', [...INFLATION_SIDES, 'gone'])),
      rowsOf: (side) => (side === 'held' ? [] : [[side]]),
    },
    flag('Inflation flipped', inStore('choam', 'flipped')),
  ],
};
