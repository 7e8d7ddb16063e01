import { faction, leader, territory } from '../../engine/notation/slots.js';
import { IN, inStore, list, type Notation, one, table } from '../../engine/notation/term.js';

export const notation: Notation = {
  terms: [
    table('Ambassadors|Ambassador', inStore('ecaz', 'posts'), [faction, IN, territory], 1),
    list('Ambassadors drawn', inStore('ecaz', 'batch'), faction),
    list('Ambassadors used', inStore('ecaz', 'used'), faction),
    list('Ambassadors gone', inStore('ecaz', 'gone'), faction),
    one('loyal leader', inStore('ecaz', 'loyal'), leader),
  ].map((term) => ({ ...term, namesAbsent: true })),
};
