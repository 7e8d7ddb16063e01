import { printedDiscs } from '../../leaders/discs.js';
import type { FactionPack } from '../../packs/manifest.js';
import { USUAL_SHEET } from '../sheets.js';

export const harkonnen: FactionPack = {
  kind: 'faction',
  id: 'harkonnen',
  number: 6,
  name: 'Harkonnen',
  blurb: 'Keep four traitors, and draw a free card with each one bought.',
  sheet: {
    ...USUAL_SHEET,
    spice: 10,
    forces: { 'carthag:11': { normal: 10 } },
    handLimit: 8,
    startingCards: 2,
    traitorsKept: 4,
    has: 'captives',
    isGreatHouse: true,
  },
  discs: printedDiscs('harkonnen', {
    'Feyd-Rautha': 6,
    'Beast Rabban': 4,
    'Piter de Vries': 3,
    'Captain Iakin Nefud': 2,
    'Umman Kudu': 1,
  }),
  colours: ['#1b1a20'],
  // A bull's head.
  emblem:
    'M4 1.5C3.5 6 6 7 9 7h6c3 0 5.5-1 5-5.5 4 4 2.5 9-2.5 9.7l-.5 4-2 2.8.3 3-3.3 2-3.3-2L9 18l-2-2.8-.5-4C1.5 10.5 0 5.5 4 1.5zM8.2 11.5l.6 2.3 2.3.5zM15.8 11.5l-2.9 2.8 2.3-.5z',
  rules: () => import('./rules.js'),
};
