import { printedCards } from '../../engine/cards/faces.js';
import type { ModulePack } from '../../engine/packs/manifest.js';

declare module '../../engine/ids.js' {
  interface Modules {
    'ecaz-treachery': true;
  }
}

export const ecazTreachery: ModulePack = {
  kind: 'module',
  id: 'ecaz-treachery',
  number: 26,
  name: 'Ecaz cards',
  blurb: 'Adds Recruits, Reinforcements, and Harass and Withdraw.',
  box: 3,
  cards: printedCards('special', {
    Reinforcements: { fillsSlot: true },
    'Harass and Withdraw': { fillsSlot: true },
    Recruits: { about: 'As Revival opens: everyone’s free revivals are doubled, and each may revive 7 forces.' },
  }),
  rules: () => import('./rules/index.js'),
  bot: () => import('./bot/index.js'),
  ui: () => import('./ui/index.js'),
};
