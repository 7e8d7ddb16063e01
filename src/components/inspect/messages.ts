import { defineMessages } from '../words/words.js';

/** What a close look says. */
export const say = defineMessages({
  'inspect.copies': 'Copies in the deck: {count}.',
  'inspect.leader': '{seat} leader, strength {count}.',
  'inspect.traitor-of': 'A traitor in the pay of {seat}.',
  'inspect.dealt-traitor': 'You were dealt this traitor card, so nobody else holds it.',
  'inspect.traitors': 'Traitors: {leaders}',
  'inspect.losses': 'Forces lost in battle: {count}',
  'inspect.unnamed': 'Leaders taken unseen: {count}',
  'inspect.special-used': 'Has used the special Karama power.',
  'inspect.noted': 'You saw them get {card} on turn {turn}.',
  'inspect.sector': 'Sector {sector}',
  'inspect.empty': 'Empty',
  'inspect.neighbours': 'Borders on',
  'about.sand': 'Open sand. The storm kills forces here.',
  'about.basin': 'Sand.',
  'about.rock': 'Rock. Forces here are sheltered from the storm.',
  'about.stronghold': 'A stronghold. It counts toward victory, and holds two factions at most.',
  'about.site':
    'A discovered place. It shelters from storm and worm, holds two factions at most, and is no stronghold.',
  'about.polar': 'The Polar Sink. No storm or battle ever comes here.',
  'about.city': 'Whoever occupies this city moves 3 territories, and collects 3 spice a force.',
  'about.sheltered': 'The Shield Wall keeps the storm off, for as long as it stands.',
  'about.exposed': 'The Shield Wall has fallen, so the storm kills forces here.',
  'about.blow-site': '{amount} spice can blow in {place}.',
  'about.next-worm': 'The next worm will appear here.',
});
