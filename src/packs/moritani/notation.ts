import { territory, titled } from '../../engine/notation/slots.js';
import { IN, inStore, list, type Notation, one, table } from '../../engine/notation/term.js';
import { TERRORS } from './printed.js';

const terror = titled('Terror token', TERRORS);

export const notation: Notation = {
  terms: [
    list('Terror|Terror tokens', inStore('moritani', 'lurking'), territory),
    table('Terror faces', inStore('moritani', 'secrets', 'moritani', 'tokens'), [terror, IN, territory], 0),
    list('Terror revealed', inStore('moritani', 'revealed'), terror),
    one('Aftermath', inStore('moritani', 'aftermath'), [...IN, ''], territory),
  ],
};
