// A thirteenth faction, to show that one folder is all that a faction takes. docs/architecture.md walks through it.
import { USUAL_SHEET } from '../../src/engine/factions/sheets.js';
import { printedDiscs } from '../../src/engine/leaders/discs.js';
import type { FactionPack } from '../../src/engine/packs/manifest.js';

declare module '../../src/engine/ids.js' {
  interface Factions {
    smugglers: true;
  }
}

export const smugglers: FactionPack = {
  kind: 'faction',
  id: 'smugglers',
  number: 17,
  name: 'Smugglers',
  blurb: 'Land in the open desert at half price, and skim a little spice each turn.',
  sheet: { ...USUAL_SHEET, spice: 7, forces: { 'habbanya-sietch:17': { normal: 4 } } },
  discs: printedDiscs('smugglers', {
    'The Captain': 5,
    'The Pilot': 4,
    'The Fence': 3,
    'The Lookout': 2,
    'The Cook': 1,
  }),
  colours: ['#7a4b12'],
  // A crate.
  emblem: 'M3 5h18v14H3zM6 8v8l5-4zM18 8l-5 4 5 4z',
  rules: () => import('./rules/index.js'),
  bot: () => import('./bot/index.js'),
};
