import { USUAL_WORLD } from '../../engine/board/worlds.js';
import { USUAL_SHEET } from '../../engine/factions/sheets.js';
import { printedDiscs } from '../../engine/leaders/discs.js';
import type { FactionPack } from '../../engine/packs/manifest.js';
import { duke } from '../duke/index.js';

declare module '../../engine/ids.js' {
  interface Factions {
    ecaz: true;
  }
}

export const ecaz: FactionPack = {
  kind: 'faction',
  id: 'ecaz',
  number: 14,
  name: 'Ecaz',
  blurb: 'Post Ambassadors in strongholds, and share territories and battles with an ally.',
  box: 3,
  sheet: { ...USUAL_SHEET, spice: 12, forces: { 'imperial-basin:10': { normal: 6 } }, deck: 'ecaz-treachery' },
  discs: printedDiscs('ecaz', {
    'Sanya Ecaz': 4,
    'Whitmore Bludd': 4,
    'Ilesa Ecaz': 3,
    'Rivvy Dinari': 3,
    'Bindikk Narvi': 2,
  }),
  needs: [duke],
  worlds: [{ ...USUAL_WORLD, id: 'ecaz', name: 'Ecaz', native: 'ecaz', threshold: 7 }],
  colours: ['#b9e04a', '#1f2c05'],
  // A leaf.
  emblem:
    'M22 2c1 11-3 19-13 18l-3.5-1L3 23l-2-1.5 3-4C1 8 9 2 22 2zM17 6.5C12 9 8.5 12.5 6.5 17L8 17.5C10.5 13 13 10 17 6.5z',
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
