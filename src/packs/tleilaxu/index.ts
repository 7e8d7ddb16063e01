import { USUAL_WORLD } from '../../engine/board/worlds.js';
import { USUAL_SHEET } from '../../engine/factions/sheets.js';
import { printedDiscs } from '../../engine/leaders/discs.js';
import type { FactionPack } from '../../engine/packs/manifest.js';

declare module '../../engine/ids.js' {
  interface Factions {
    tleilaxu: true;
  }
}

export const tleilaxu: FactionPack = {
  kind: 'faction',
  id: 'tleilaxu',
  number: 11,
  name: 'Tleilaxu',
  blurb: 'Earn from every revival, and turn a rival’s victory into your own with a Face Dancer.',
  box: 1,
  sheet: { ...USUAL_SHEET, spice: 5, traitorsKept: 0, traitorsHeld: 3, deck: 'ix-treachery', has: 'gholas' },
  discs: [
    ...printedDiscs('tleilaxu', { Zoal: 3 }, { copies: true }),
    ...printedDiscs('tleilaxu', { 'Hidar Fen Ajidica': 4, 'Master Zaaf': 3, Wykk: 2, Blin: 1 }),
  ],
  worlds: [{ ...USUAL_WORLD, id: 'tleilax', name: 'Tleilax', native: 'tleilaxu', threshold: 9 }],
  colours: ['#7a2fa3'],
  // A mask.
  emblem:
    'M3 3q9 3 18 0v9c0 6-5 10-9 11-4-1-9-5-9-11zM5.5 9.5q2.5 4 5 1.5zM18.5 9.5l-5 1.5q2.5 2.5 5-1.5zM8.5 16.5q3.5 4 7 0z',
  rules: () => import('./rules/index.js'),
  bot: () => import('./bot/index.js'),
  ui: () => import('./ui/index.js'),
  with: {
    homeworlds: () => import('./rules/with-homeworlds.js'),
    'nexus-cards': () => import('./rules/with-nexus-cards.js'),
  },
};
