// The classic game as packs: what every game has, and the six factions.
import { printedCards } from './cards/faces.js';
import { atreides } from './factions/atreides/index.js';
import { beneGesserit } from './factions/bene-gesserit/index.js';
import { emperor } from './factions/emperor/index.js';
import { fremen } from './factions/fremen/index.js';
import { guild } from './factions/guild/index.js';
import { harkonnen } from './factions/harkonnen/index.js';
import { CLASSIC } from './packs/box.js';
import type { PartPack } from './packs/manifest.js';

const classic: PartPack = {
  kind: 'part',
  id: CLASSIC,
  number: 0,
  cards: [
    ...printedCards('projectile-weapon', { Crysknife: {}, 'Maula Pistol': {}, 'Slip Tip': {}, Stunner: {} }),
    ...printedCards('poison-weapon', { Chaumas: {}, Chaumurky: {}, 'Ellaca Drug': {}, 'Gom Jabbar': {} }),
    ...printedCards('lasgun', { Lasgun: {} }),
    ...printedCards('projectile-defense', { Shield: { count: 4, isShield: true } }),
    ...printedCards('poison-defense', { Snooper: { count: 4 } }),
    ...printedCards('worthless', { Baliset: {}, 'Jubba Cloak': {}, Kulon: {}, 'La, La, La': {}, 'Trip to Gamont': {} }),
    ...printedCards('cheap-hero', { 'Cheap Hero': { count: 3 } }),
    ...printedCards('special', {
      Karama: { count: 2 },
      'Family Atomics': { about: 'Destroys the Shield Wall before the storm moves, and exposes the two cities.' },
      Hajr: { about: 'Make a second move in your turn.' },
      'Tleilaxu Ghola': { about: 'Revive a leader or up to 5 forces, free, at any time.' },
      Truthtrance: { about: 'Ask a player one yes-or-no question, which they must answer truthfully.', count: 2 },
      'Weather Control': { about: 'Choose how far the storm moves, from 0 to 10 sectors.' },
    }),
  ],
  rules: () => import('./classic-rules.js'),
};

export const CLASSIC_PACKS = [classic, atreides, beneGesserit, emperor, fremen, guild, harkonnen];
