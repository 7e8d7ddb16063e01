// What the classic deck's cards say and show. A classic game deals none until its setup is over.
import { defineMessages } from '../words/words.js';
import { addPictures } from './cards.js';
import { iconPath } from './icons.js';
import { STORM_PATH } from './paths.js';

defineMessages({
  'card.projectile-weapon': 'Projectile weapon. Kills the opposing leader, unless they have a Shield.',
  'card.poison-weapon': 'Poison weapon. Kills the opposing leader, unless they have a Snooper.',
  'card.lasgun': 'Weapon. Nothing stops it, but with a Shield in either plan everything in the territory dies.',
  'card.projectile-defense': 'Defense against projectile weapons.',
  'card.poison-defense': 'Defense against poison weapons.',
  'card.worthless': 'Worthless. Play it in a battle to be rid of it.',
  'card.cheap-hero': 'Stands in for a leader in one battle, with strength 0.',
  'card.karama': 'Cancel another faction’s advantage, take a card at auction, or ship at half price.',
});

addPictures({
  crysknife: 'M21 2C20 9 16 14 10 17l-3-3C13 11 17 7 21 2zM5 12l7 7M8 16l-5 5',
  'maula-pistol': 'M3 7h17v4h-9l-2 9H4l2-9H3zM20 9h3M11 14h3v-3M6 7V5',
  'slip-tip': 'M12 1l2.5 6v8h-5V7zM12 7v8M7 15h10M12 15v6M10 22h4',
  stunner: 'M2 9h11l3 2v2l-3 2H8l-1 5H3l1-5H2zM19 12h4M18.5 8.5 21 6M18.5 15.5 21 18',
  chaumas: 'M2 13h20c-1 5-5 7-10 7S3 18 2 13zM8 10c-2-3 2-3 0-6M12 10c-2-3 2-4 0-8M16 10c-2-3 2-3 0-6',
  chaumurky: 'M6 3h12c0 7-2 10-6 10S6 10 6 3zM7 7q2.5-2 5 0t5 0M12 13v8M8 21h8',
  'ellaca-drug': 'M9 2h6M10 2v7L4 20q0 2 2 2h12q2 0 2-2L14 9V2M7 15h10M11 18h.1M14 19h.1',
  'gom-jabbar': 'M3 17l4 4 6-7-3-3zM11.5 12.5 21 3M20 9c-3 4 3 4 0 0zM6 15l3 3',
  lasgun: 'M1 11h13v4H9l-1 4H5v-4H1zM5 11V8h6v3M14 13h9M19 9v8M16.5 10.5l5 5M21.5 10.5l-5 5',
  shield: 'M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5zM12 6l4 1.5V12c0 2.5-2 4.5-4 5.5-2-1-4-3-4-5.5V7.5z',
  snooper: 'M12 1v4M7 10a5 5 0 0 1 10 0zM12 10v3M9 15q3 2.5 6 0M6.5 17.5q5.5 4 11 0M4 20q8 5.5 16 0',
  baliset: 'M13 9C7 7 1 14 5 19s12-1 10-8l6-6-2-2zM9 15l9-9M6.5 15.5l2 2',
  'jubba-cloak': 'M12 2C8 2 8 6 8 8L3 21q9 2 18 0L16 8c0-2 0-6-4-6zM8 8l4 3 4-3M12 11v11',
  kulon: 'M4 21v-9q1-2 4-2h7l2-4-1-4 3 3 3 5-1 1-3-1-1 5v6M7 21v-5h7v5M4 12l-2 4',
  'la-la-la': 'M9 18V5l11-2v13M9 9l11-2M9 18a3 2.5 0 1 1 0-.1M20 16a3 2.5 0 1 1 0-.1',
  'trip-to-gamont': 'M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM6 12c-9 7 5 6 12 1s5-7-2-5.5M4 4h.1M20 20h.1',
  'cheap-hero': iconPath('leader'),
  'family-atomics': 'M7 11C1 11 3 4 8 5c1-4 7-4 8 0 5-1 7 6 1 6zM10 11c0 5 0 8-3 10M14 11c0 5 0 8 3 10M3 21h18M7 15h10',
  'weather-control': STORM_PATH,
  hajr: 'M3 5l7 7-7 7M12 5l7 7-7 7M22 5v14',
  'tleilaxu-ghola': iconPath('revival'),
  karama: 'M12 1l3 8 8 3-8 3-3 8-3-8-8-3 8-3zM4 4l2 2M20 4l-2 2M4 20l2-2M20 20l-2-2',
  truthtrance: 'M2 13q10-11 20 0-10 11-20 0zM12 10a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM12 2v2M5 4l1 2M19 4l-1 2',
});
