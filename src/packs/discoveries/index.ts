import { territoryAt } from '../../engine/board/map.js';
import type { Annex, Terrain } from '../../engine/board/territories.js';
import { idFromName } from '../../engine/ids.js';
import type { ModulePack } from '../../engine/packs/manifest.js';

declare module '../../engine/ids.js' {
  interface Modules {
    discoveries: true;
  }
}

const DISCOVERED = ['hagga-basin', 'rock-outcroppings', 'sihaya-ridge', 'funeral-plain', 'old-gap', 'wind-pass-north'];

const site = (name: string, terrain: Terrain = 'site'): Annex => ({
  id: idFromName(name),
  name,
  terrain,
  isSite: true,
});

export const discoveries: ModulePack = {
  kind: 'module',
  id: 'discoveries',
  number: 28,
  name: 'Discoveries',
  blurb: 'Spice blows uncover hidden places and stashes.',
  box: 3,
  annexes: [
    site('Jacurutu Sietch', 'stronghold'),
    ...['Cistern', 'Ecological Testing Station', 'Shrine', 'Orgiz Processing Station'].map((name) => site(name)),
  ],
  spiceCards: [
    { id: 'great-maker', name: 'The Great Maker', playsAs: 'worm' },
    ...DISCOVERED.toSorted().map((id) => ({
      id: `${id}-discovery`,
      name: `${territoryAt(id).name} (discovery)`,
      playsAs: id,
    })),
  ],
  rules: () => import('./rules/index.js'),
  bot: () => import('./bot/index.js'),
  ui: () => import('./ui/index.js'),
  map: () => import('./map.js'),
  notation: () => import('./notation.js'),
};
