import { CHEAP_HERO, printedCards } from '../../engine/cards/faces.js';
import type { ModulePack } from '../../engine/packs/manifest.js';
import { choamTreachery } from '../choam-treachery/index.js';

declare module '../../engine/ids.js' {
  interface Modules {
    'ix-treachery': true;
  }
}

export const ixTreachery: ModulePack = {
  kind: 'module',
  id: 'ix-treachery',
  number: 22,
  name: 'Ixian cards',
  blurb: 'Adds 14 treachery cards, Sandtrout and a Cheap Hero traitor.',
  box: 1,
  needs: [choamTreachery],
  cards: [
    ...printedCards('projectile-defense', { Shield: {} }),
    ...printedCards('poison-defense', { Snooper: {} }),
    ...printedCards('projectile-weapon', {
      'Hunter Seeker': {},
      'Basilia Weapon': { kind: 'poison-weapon' },
      'Poison Blade': { also: 'poison-weapon', isNamed: true },
      'Weirding Way': { otherRole: 'projectile-defense', isNamed: true },
    }),
    ...choamTreachery.cards!,
    ...printedCards('projectile-defense', {
      'Shield Snooper': { also: 'poison-defense', isNamed: true, isShield: true },
    }),
    ...printedCards('poison-defense', { Chemistry: { otherRole: 'poison-weapon', isNamed: true } }),
    ...printedCards('worthless', { 'Kull Wahad': {} }),
    ...printedCards('special', {
      Amal: { about: 'At the start of a phase, everyone loses half of their spice.' },
      Harvester: { about: 'Doubles a spice blow as it is placed.' },
      Thumper: { about: 'Calls a worm to the last blow, before the spice cards are turned.' },
    }),
  ],
  spiceCards: [{ id: 'sandtrout', name: 'Sandtrout' }],
  // card.cheap-hero-traitor.match
  traitors: [CHEAP_HERO],
  rules: () => import('./rules/index.js'),
  bot: () => import('./bot/index.js'),
  ui: () => import('./ui/index.js'),
  map: () => import('./map.js'),
  notation: () => import('./notation.js'),
};
