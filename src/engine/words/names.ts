import { ANNEXES, TERRITORIES, territoryAt } from '../board/map.js';
import { ADDED_SPICE_CARDS } from '../board/territories.js';
import { WORLDS } from '../board/worlds.js';
import { CARD_FACES, isOneOfAKind } from '../cards/faces.js';
import { SHEETS } from '../factions/sheets.js';
import { LEADER_DISCS } from '../leaders/discs.js';
import { addTexts } from './catalogue.js';

const byId = (things: readonly { id: string; name: string }[]): Record<string, string> =>
  Object.fromEntries(things.map(({ id, name }) => [id, name]));

for (const [faction, { name, elites }] of Object.entries(SHEETS)) {
  addTexts('faction', { [faction]: name });
  if (elites) addTexts('elites', { [faction]: elites.name });
}
addTexts('place', {
  ...byId([...TERRITORIES, ...ANNEXES].map(territoryAt)),
  ...byId(ADDED_SPICE_CARDS),
  ...byId(WORLDS),
  reserves: 'reserves',
  tanks: 'the Tanks',
  worm: 'Shai-Hulud',
});
addTexts('card', byId(CARD_FACES));
addTexts('leader', { ...byId(LEADER_DISCS), 'cheap-hero': 'Cheap Hero' });

addTexts('card-kind', {
  'projectile-weapon': 'a projectile weapon',
  'poison-weapon': 'a poison weapon',
  lasgun: 'the Lasgun',
  'projectile-defense': 'a projectile defense',
  'poison-defense': 'a poison defense',
  worthless: 'a worthless card',
  'cheap-hero': 'a Cheap Hero',
  special: 'a special card',
  'special-weapon': 'a special weapon',
  ...byId(CARD_FACES.filter(({ id }) => isOneOfAKind(id))),
});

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

addTexts('claim', {
  card: 'you hold {card}',
  'card-kind': 'you hold {term}',
  traitor: '{leader} is your traitor',
  'traitor-of': 'you have a traitor among the {other} leaders',
  spice: 'you have at least {count} spice',
  'predicted-faction': 'you predicted a win for {other}',
  'predicted-turn': 'you predicted turn {count} or later',
  'plan-leader': '{leader} leads for you in this battle',
  'plan-card': 'you play {card} in this battle',
  'plan-card-kind': 'you play {term} in this battle',
  'plan-dial': 'you dial at least {count} in this battle',
  'plan-spice': 'you commit at least {count} spice to this battle',
  shipment: 'you ship {count} or more forces this turn',
  'shipment-to': 'you ship {count} or more forces to {territory} this turn',
});
