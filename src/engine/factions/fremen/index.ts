import { printedDiscs } from '../../leaders/discs.js';
import type { FactionPack } from '../../packs/manifest.js';
import { USUAL_SHEET } from '../sheets.js';

export const fremen: FactionPack = {
  kind: 'faction',
  id: 'fremen',
  number: 4,
  name: 'Fremen',
  blurb: 'Arrive free, move fast, and ride the worms.',
  sheet: { ...USUAL_SHEET, spice: 3, freeRevivals: 3, elites: { name: 'Fedaykin', count: 3, withHomeworlds: true } },
  discs: printedDiscs('fremen', { Stilgar: 7, Chani: 6, Otheym: 5, 'Shadout Mapes': 3, Jamis: 2 }),
  colours: ['#f4cd2f', '#2a1c05'],
  // A drop of water over a dune.
  emblem:
    'M12 1c3 5 8 9 8 14a8 8 0 0 1-16 0c0-5 5-9 8-14zM6.5 16.5c2.5-1.5 4-1.2 5.5-.2s3.5 1.2 5.5-1.8c-2 1-3.3.5-5-.8s-4.5-.7-6 2.8z',
  rules: () => import('./rules.js'),
};
