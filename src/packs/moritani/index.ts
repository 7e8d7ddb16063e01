import { USUAL_WORLD } from '../../engine/board/worlds.js';
import { USUAL_SHEET } from '../../engine/factions/sheets.js';
import { printedDiscs } from '../../engine/leaders/discs.js';
import type { FactionPack } from '../../engine/packs/manifest.js';
import { duke } from '../duke/index.js';

declare module '../../engine/ids.js' {
  interface Factions {
    moritani: true;
  }
}

export const moritani: FactionPack = {
  kind: 'faction',
  id: 'moritani',
  number: 16,
  name: 'Moritani',
  blurb: 'Hide Terror tokens in strongholds, and spring them on whoever enters.',
  box: 3,
  sheet: { ...USUAL_SHEET, spice: 12, deck: 'ecaz-treachery' },
  discs: printedDiscs('moritani', {
    'Lupino Ord': 5,
    'Grieu Kronos': 4,
    'Hiih Resser': 4,
    'Trin Kronos': 2,
    'Vando Terboli': 1,
  }),
  needs: [duke],
  worlds: [{ ...USUAL_WORLD, id: 'grumman', name: 'Grumman', native: 'moritani', threshold: 8 }],
  colours: ['#0b6f7d'],
  // A dagger.
  emblem: 'M12 24 8.5 18V9.5H4L2.5 6.5h8V4a2.3 2.3 0 1 1 3 0v2.5h8L20 9.5h-4.5V18zM11.4 10.5v7h1.2v-7z',
  rules: () => import('./rules/index.js'),
  bot: () => import('./bot/index.js'),
  ui: () => import('./ui/index.js'),
  map: () => import('./map.js'),
  notation: () => import('./notation.js'),
  with: {
    homeworlds: () => import('./rules/with-homeworlds.js'),
    'nexus-cards': () => import('./rules/with-nexus-cards.js'),
  },
};
