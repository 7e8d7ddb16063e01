import { defineMessages } from '../words/words.js';

/** How to play. */
export const say = defineMessages({
  'help.battle-title': 'Battles',
  'help.battle':
    'Each side secretly dials forces, and adds a leader, a weapon and a defense. The higher total of dial and living leader wins. The winner loses the forces that they dialed, and the loser loses all. A traitor decides the battle at once.',
  'help.table-title': 'The table',
  'help.table':
    'The outlined panel always asks what you have to decide next. Press any territory, card, leader, player or line of the log to learn more about it. Press a player or a territory to offer a deal. Deals, bribes and any-time cards are also beside the board, or on a small screen under Seat.',
  'help.reserves': 'Forces in reserves, ready to ship.',
  'help.tanks': 'Dead forces in the Tanks, waiting for revival.',
  'help.card': 'Treachery cards in hand.',
  'help.stronghold': 'Strongholds held, out of those needed to win.',
  'help.ally': 'The player’s ally.',
  'help.spice': 'Spice. With a plus, it waits in front of a shield until the Mentat Pause.',
  'help.tokens': 'On the board, a star counts the elite forces in a group, and a hollow token is advisors.',
});
