import { printedDiscs } from '../../leaders/discs.js';
import type { FactionPack } from '../../packs/manifest.js';
import { USUAL_SHEET } from '../sheets.js';

export const beneGesserit: FactionPack = {
  kind: 'faction',
  id: 'bene-gesserit',
  number: 2,
  name: 'Bene Gesserit',
  blurb: 'Command an enemy’s plan with the Voice, and win by predicting the winner.',
  sheet: {
    ...USUAL_SHEET,
    spice: 5,
    forces: { 'polar-sink': { normal: 1 } },
    freeRevivals: 1,
    otherPiece: 'advisor',
    has: 'prediction',
  },
  discs: printedDiscs('bene-gesserit', {
    Alia: 5,
    'Margot Lady Fenring': 5,
    'Mother Ramallo': 5,
    'Princess Irulan': 5,
    'Wanna Yueh': 5,
  }),
  colours: ['#2b56ad'],
  // An eye.
  emblem:
    'M.5 12Q12-1 23.5 12 12 25 .5 12zM12 7.2a4.8 4.8 0 1 0 0 9.6 4.8 4.8 0 0 0 0-9.6zM12 8.2l2.3 3.8-2.3 3.8L9.7 12z',
  rules: () => import('./rules.js'),
};
