import { faction, named, number, placeNames } from '../../engine/notation/slots.js';
import { fields, inStore, list, type Notation } from '../../engine/notation/term.js';
import { LONGEST_GAME } from '../../engine/setup/options.js';
import { FINDS } from './printed.js';

const find = named('place of a Discovery', () => Object.values(FINDS).map(({ place }) => place), placeNames);

export const notation: Notation = {
  terms: [
    list('Discoveries|Discovery', inStore('discoveries', 'faceDown'), find),
    fields(
      'Ornithopter token',
      inStore('discoveries', 'ornithopter'),
      ['seat', 'since'],
      [faction, ['since turn'], number('turn', 0, LONGEST_GAME)],
    ),
  ],
};
