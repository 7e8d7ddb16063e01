import { USUAL_WORLD } from '../../engine/board/worlds.js';
import { USUAL_SHEET } from '../../engine/factions/sheets.js';
import { printedDiscs } from '../../engine/leaders/discs.js';
import type { FactionPack } from '../../engine/packs/manifest.js';

declare module '../../engine/ids.js' {
  interface Factions {
    ixians: true;
  }
}

export const ixians: FactionPack = {
  kind: 'faction',
  id: 'ixians',
  number: 10,
  name: 'Ixians',
  blurb: 'Hold a stronghold that moves, fight with Cyborgs, and see the cards for auction.',
  box: 1,
  sheet: {
    ...USUAL_SHEET,
    spice: 10,
    forces: { 'hidden-mobile-stronghold': { normal: 3, elite: 3 } },
    freeRevivals: 1,
    elites: { name: 'Cyborgs', count: 7, areCommon: true },
    deck: 'ix-treachery',
  },
  discs: printedDiscs('ixians', {
    "C'tair Pilru": 5,
    'Tessia Vernius': 5,
    'Dominic Vernius': 4,
    'Kailea Vernius': 2,
    'Cammar Pilru': 1,
  }),
  annexes: [{ id: 'hidden-mobile-stronghold', name: 'Hidden Mobile Stronghold', terrain: 'stronghold' }],
  worlds: [{ ...USUAL_WORLD, id: 'ix', name: 'Ix', native: 'ixians', threshold: 5 }],
  colours: ['#a9d6d2', '#10302e'],
  // A cog.
  emblem:
    'M10 1h4l.6 3 2.8 1.6 2.9-1 2 3.4L20 10v4l2.3 2-2 3.4-2.9-1-2.8 1.6-.6 3h-4l-.6-3-2.8-1.6-2.9 1-2-3.4L4 14v-4L1.7 8l2-3.4 2.9 1L9.4 4zM12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8z',
  rules: () => import('./rules/index.js'),
  bot: () => import('./bot/index.js'),
  ui: () => import('./ui/index.js'),
  map: () => import('./map.js'),
  with: {
    homeworlds: () => import('./rules/with-homeworlds.js'),
    'nexus-cards': () => import('./rules/with-nexus-cards.js'),
  },
};
