import { USUAL_WORLD } from '../../engine/board/worlds.js';
import { printedCards } from '../../engine/cards/faces.js';
import { USUAL_SHEET } from '../../engine/factions/sheets.js';
import { printedDiscs } from '../../engine/leaders/discs.js';
import type { FactionPack } from '../../engine/packs/manifest.js';

declare module '../../engine/ids.js' {
  interface Factions {
    richese: true;
  }
}

export const richese: FactionPack = {
  kind: 'faction',
  id: 'richese',
  number: 13,
  name: 'Richese',
  blurb: 'Auction a cache of inventions, and ship armies of unknown size for the price of one force.',
  box: 2,
  sheet: { ...USUAL_SHEET, spice: 5, deck: 'choam-treachery', otherPiece: 'token', isGreatHouse: true },
  discs: printedDiscs('richese', {
    'Ein Calimar': 5,
    'Lady Helena': 4,
    'Flinto Kinnis': 3,
    'Haloa Rund': 2,
    'Talis Balt': 2,
  }),
  // The cache.
  cards: printedCards('special', {
    Distrans: {},
    'Juice of Sapho': {},
    'Mirror Weapon': { kind: 'special-weapon', isNamed: true },
    'Nullentropy Box': {},
    Ornithopter: {},
    'Portable Snooper': { kind: 'poison-defense', isNamed: true },
    'Residual Poison': {},
    'Semuta Drug': {},
    'Stone Burner': { kind: 'special-weapon', strikesBoth: { unless: [] }, isNamed: true, isChosen: true },
    'Richese Karama': { sameAs: 'karama' },
  }),
  worlds: [{ ...USUAL_WORLD, id: 'richese', name: 'Richese', native: 'richese', threshold: 10, spice: 1 }],
  colours: ['#d9dbe3', '#23263a'],
  // A lamp.
  emblem:
    'M12 .5a8 8 0 0 1 5 14.2c-1 1-1.5 1.8-1.5 3.3h-7c0-1.5-.5-2.3-1.5-3.3A8 8 0 0 1 12 .5zM8.5 19.5h7V22L12 24l-3.5-2zM13.5 4 8.5 10h3l-1 4.5 5-6.5h-3z',
  rules: () => import('./rules/index.js'),
  bot: () => import('./bot/index.js'),
  ui: () => import('./ui/index.js'),
  notation: () => import('./notation.js'),
  with: {
    homeworlds: () => import('./rules/with-homeworlds.js'),
    'nexus-cards': () => import('./rules/with-nexus-cards.js'),
  },
};
