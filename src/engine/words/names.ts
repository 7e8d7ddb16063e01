import { TERRITORY_ROWS } from '../board/territories.js';
import { addCardKinds, addTexts } from './catalogue.js';

addTexts('place', {
  ...Object.fromEntries(TERRITORY_ROWS.map(([id, name]) => [id, name])),
  reserves: 'reserves',
  tanks: 'the Tanks',
  worm: 'Shai-Hulud',
});
addTexts('leader', { 'cheap-hero': 'Cheap Hero' });

addCardKinds({
  'projectile-weapon': 'a projectile weapon',
  'poison-weapon': 'a poison weapon',
  lasgun: 'the Lasgun',
  'projectile-defense': 'a projectile defense',
  'poison-defense': 'a poison defense',
  worthless: 'a worthless card',
  'cheap-hero': 'a Cheap Hero',
});
addTexts('card-kind', { special: 'a special card', 'special-weapon': 'a special weapon' });

addTexts('phase', {
  setup: 'Setup',
  storm: 'Storm',
  blow: 'Spice Blow and Nexus',
  charity: 'CHOAM Charity',
  bidding: 'Bidding',
  revival: 'Revival',
  shipment: 'Shipment and Movement',
  battle: 'Battle',
  collection: 'Spice Collection',
  mentat: 'Mentat Pause',
  end: 'End',
});

addTexts('word', {
  and: '{first} and {second}',
  or: '{first} or {second}',
  none: 'none',
  in: 'in {place}',
  on: 'on {place}',
  location: '{territory} (sector {sector})',
  'no-forces': 'no forces',
  'normal-one': '1 force',
  normal: '{count} forces',
  'advisor-one': '1 advisor',
  advisor: '{count} advisors',
  'elite-one': '1 {name}',
  elite: '{count} {name}',
  elites: 'elite',
  'plan-dial': 'a dial of {dial}',
  'plan-spice': '{amount} spice in support',
  'plan-banker': '{amount} Banker spice',
  'no-leader': 'no leader',
});
