import type { ModulePack } from '../../engine/packs/manifest.js';

declare module '../../engine/ids.js' {
  interface Modules {
    'nexus-cards': true;
  }
}

export const nexusCards: ModulePack = {
  kind: 'module',
  id: 'nexus-cards',
  number: 27,
  name: 'Nexus cards',
  blurb: 'Whoever is left without an ally may hold a secret card.',
  box: 3,
  rules: () => import('./rules/index.js'),
  bot: () => import('./bot/index.js'),
  ui: () => import('./ui/index.js'),
  notation: () => import('./notation.js'),
};
