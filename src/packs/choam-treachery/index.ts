import { printedCards } from '../../engine/cards/faces.js';
import type { ModulePack } from '../../engine/packs/manifest.js';

declare module '../../engine/ids.js' {
  interface Modules {
    'choam-treachery': true;
  }
}

export const choamTreachery: ModulePack = {
  kind: 'module',
  id: 'choam-treachery',
  number: 24,
  name: 'CHOAM cards',
  blurb: 'Adds Poison Tooth and Artillery Strike, which the Ixian cards also have.',
  box: 2,
  cards: printedCards('special-weapon', {
    'Poison Tooth': { kind: 'poison-weapon', strikesBoth: { unless: ['chemistry'] }, isNamed: true, isChosen: true },
    'Artillery Strike': { strikesBoth: { unless: ['shield', 'shield-snooper'] }, stuns: true, isNamed: true },
  }),
  rules: () => import('./rules/index.js'),
  bot: () => import('./bot/index.js'),
  ui: () => import('./ui/index.js'),
};
