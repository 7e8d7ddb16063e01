import { isStronghold } from '../../engine/board/map.js';
import { faction, named, territory } from '../../engine/notation/slots.js';
import { inStore, type Notation, table, WITH } from '../../engine/notation/term.js';

const stronghold = named('stronghold', () => territory.ids!().filter(isStronghold));

export const notation: Notation = {
  terms: [table('stronghold cards', inStore('stronghold-cards', 'holders'), [stronghold, WITH, faction], 0)],
};
