import { printedDiscs } from '../../leaders/discs.js';
import type { FactionPack } from '../../packs/manifest.js';
import { USUAL_SHEET } from '../sheets.js';

export const atreides: FactionPack = {
  kind: 'faction',
  id: 'atreides',
  number: 1,
  name: 'Atreides',
  blurb: 'See each card at auction, and one part of an enemy’s battle plan.',
  sheet: { ...USUAL_SHEET, spice: 10, forces: { 'arrakeen:10': { normal: 10 } }, isGreatHouse: true },
  discs: [
    ...printedDiscs('atreides', {
      'Thufir Hawat': 5,
      'Lady Jessica': 5,
      'Gurney Halleck': 4,
      'Duncan Idaho': 2,
      'Dr. Wellington Yueh': 1,
    }),
    ...printedDiscs('atreides', { 'Kwisatz Haderach': 2 }, { companion: true }),
  ],
  colours: ['#25753f'],
  // A hawk.
  emblem:
    'M12 3l3 1.6-1.5.9.3 3L23 4l-1.2 4.6-4 1.4 3.2.3-1.7 3-3.3-.1 2 1.4-4 1.2 2 4.7-4 1.5-4-1.5 2-4.7-4-1.2 2-1.4-3.3.1L3 10.3l3.2-.3-4-1.4L1 4l9.2 4.5.3-4z',
  rules: () => import('./rules.js'),
};
