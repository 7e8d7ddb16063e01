import { SEAT } from '../../engine/notation/situation.js';
import { faction } from '../../engine/notation/slots.js';
import { inStore, list, type Notation, one } from '../../engine/notation/term.js';

export const notation: Notation = {
  terms: [
    list('Nexus cards held', inStore('nexus-cards', 'holders'), faction),
    { ...one('Nexus card', inStore('nexus-cards', 'secrets', SEAT, 'card'), faction), namesAbsent: true },
    { ...list('Nexus discards', inStore('nexus-cards', 'discards'), faction), namesAbsent: true },
  ],
};
