import { USUAL_WORLD } from '../../engine/board/worlds.js';
import { USUAL_SHEET } from '../../engine/factions/sheets.js';
import { printedDiscs } from '../../engine/leaders/discs.js';
import type { FactionPack } from '../../engine/packs/manifest.js';

declare module '../../engine/ids.js' {
  interface Factions {
    choam: true;
  }
}

export const choam: FactionPack = {
  kind: 'faction',
  id: 'choam',
  number: 12,
  name: 'CHOAM',
  blurb: 'Take the income of charity, turn spare cards into spice, and revive forces cheaply.',
  box: 2,
  sheet: { ...USUAL_SHEET, spice: 2, freeRevivals: 0, handLimit: 5, deck: 'choam-treachery' },
  discs: [
    ...printedDiscs('choam', {
      'Frankos Aru': 4,
      'Lady Jalma': 4,
      'Rajiv Londine': 3,
      'Duke Verdun': 3,
      'Viscount Tull': 2,
    }),
    ...printedDiscs('choam', { Auditor: 2 }, { apart: true }),
  ],
  worlds: [{ ...USUAL_WORLD, id: 'tupile', name: 'Tupile', native: 'choam', threshold: 11 }],
  colours: ['#f4a6cb', '#40102a'],
  // A pair of scales.
  emblem:
    'M11 1h2v3h8v2h-1.2l3.7 8a4.5 4.5 0 0 1-9 0l3.7-8H13v14h5v3H6v-3h5V6H5.8l3.7 8a4.5 4.5 0 0 1-9 0l3.7-8H3V4h8zM5 8.5 2.6 14h4.8zM19 8.5 16.6 14h4.8z',
  rules: () => import('./rules/index.js'),
  bot: () => import('./bot/index.js'),
  ui: () => import('./ui/index.js'),
  notation: () => import('./notation.js'),
  with: {
    homeworlds: () => import('./rules/with-homeworlds.js'),
    'nexus-cards': () => import('./rules/with-nexus-cards.js'),
  },
};
