// What each phase is, in a sentence or two.
import { defineMessages } from './words.js';

defineMessages({
  'about.storm': 'The storm moves round the planet. It kills forces and blows away spice on open sand.',
  'about.blow': 'Spice appears in the desert. A worm devours the last blow, and lets players ally.',
  'about.charity': 'A player with less than 2 spice may claim enough to have 2.',
  'about.bidding': 'Treachery cards are auctioned face down, one at a time.',
  'about.revival': 'Forces and leaders come back from the Tanks.',
  'about.shipment': 'In storm order, each player ships forces once and then moves one group.',
  'about.battle': 'Enemies who share a territory fight with secret plans.',
  'about.collection': 'Forces that stand on spice collect it.',
  'about.mentat': 'Bribes are collected, and whoever holds enough strongholds wins.',
  'about.end': 'The game is over, and every secret is shown.',
});
