import type { ModulePack } from '../../engine/packs/manifest.js';

declare module '../../engine/ids.js' {
  interface Modules {
    'stronghold-cards': true;
  }
}

export const strongholdCards: ModulePack = {
  kind: 'module',
  id: 'stronghold-cards',
  number: 25,
  name: 'Stronghold Cards',
  blurb: 'Whoever controlled a stronghold last turn has an edge in battles there.',
  box: 2,
  isAdvanced: true,
  rules: () => import('./rules/index.js'),
  bot: () => import('./bot/index.js'),
  ui: () => import('./ui/index.js'),
  notation: () => import('./notation.js'),
};
