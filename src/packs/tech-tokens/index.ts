import type { ModulePack } from '../../engine/packs/manifest.js';

declare module '../../engine/ids.js' {
  interface Modules {
    'tech-tokens': true;
  }
}

export const techTokens: ModulePack = {
  kind: 'module',
  id: 'tech-tokens',
  number: 23,
  name: 'Tech Tokens',
  blurb: 'Three tokens earn spice and are won in battle. All three count as a stronghold.',
  box: 1,
  rules: () => import('./rules/index.js'),
  bot: () => import('./bot/index.js'),
  ui: () => import('./ui/index.js'),
  notation: () => import('./notation.js'),
};
