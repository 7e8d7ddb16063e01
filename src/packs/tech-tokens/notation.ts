import { faction, titled } from '../../engine/notation/slots.js';
import { inStore, type Notation, table, WITH } from '../../engine/notation/term.js';
import { TOKENS } from './printed.js';

export const notation: Notation = {
  terms: [
    table('tech tokens|tech', inStore('tech-tokens', 'holders'), [titled('tech token', TOKENS), WITH, faction], 0),
  ],
};
