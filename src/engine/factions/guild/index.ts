import { printedDiscs } from '../../leaders/discs.js';
import type { FactionPack } from '../../packs/manifest.js';
import { USUAL_SHEET } from '../sheets.js';

export const guild: FactionPack = {
  kind: 'faction',
  id: 'guild',
  number: 5,
  name: 'Guild',
  blurb: 'Collect every fare, ship at half price, and win if nobody else does.',
  sheet: { ...USUAL_SHEET, spice: 5, forces: { 'tueks-sietch:5': { normal: 5 } }, freeRevivals: 1 },
  discs: printedDiscs('guild', {
    'Staban Tuek': 5,
    'Master Bewt': 3,
    'Esmar Tuek': 3,
    'Soo-Soo Sook': 2,
    'Guild Rep.': 1,
  }),
  colours: ['#c2560a'],
  // A star to steer by.
  emblem:
    'M12 0l2.4 7.4L19 5l-2.4 4.6L24 12l-7.4 2.4L19 19l-4.6-2.4L12 24l-2.4-7.4L5 19l2.4-4.6L0 12l7.4-2.4L5 5l4.6 2.4zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
  rules: () => import('./rules.js'),
};
