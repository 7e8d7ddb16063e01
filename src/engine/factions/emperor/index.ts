import { printedDiscs } from '../../leaders/discs.js';
import type { FactionPack } from '../../packs/manifest.js';
import { USUAL_SHEET } from '../sheets.js';

export const emperor: FactionPack = {
  kind: 'faction',
  id: 'emperor',
  number: 3,
  name: 'Emperor',
  blurb: 'Grow rich on what everyone else pays for cards.',
  sheet: { ...USUAL_SHEET, spice: 10, freeRevivals: 1, elites: { name: 'Sardaukar', count: 5 }, isGreatHouse: true },
  discs: printedDiscs('emperor', { 'Hasimir Fenring': 6, 'Captain Aramsham': 5, Caid: 3, Burseg: 3, Bashar: 2 }),
  colours: ['#bd2230'],
  // A crown.
  emblem: 'M2 6l5.5 5L12 2.5l4.5 8.5L22 6l-2.3 11H4.3zM4.5 18.5h15V21h-15zM12 10.5l-1.6 2.3L12 15l1.6-2.2z',
  rules: () => import('./rules.js'),
};
