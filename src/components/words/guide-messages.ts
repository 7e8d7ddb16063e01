/** What the phases, factions, cards and terrains are, in a sentence or two. */
export const GUIDE_MESSAGES = {
  'about.setup': 'Each faction takes its place, a traitor and a treachery card.',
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

  'about.atreides': 'See each card at auction, and one part of an enemy’s battle plan.',
  'about.bene-gesserit': 'Command an enemy’s plan with the Voice, and win by predicting the winner.',
  'about.emperor': 'Grow rich on what everyone else pays for cards.',
  'about.fremen': 'Arrive free, move fast, and ride the worms.',
  'about.guild': 'Collect every fare, ship at half price, and win if nobody else does.',
  'about.harkonnen': 'Keep four traitors, and draw a free card with each one bought.',

  'module.leader-skills': 'Leader Skills',
  'about.leader-skills': 'Each faction gives one leader a skill, which works face up or in battle.',
  'module.homeworlds': 'Homeworlds',
  'about.homeworlds': 'Reserves live on a homeworld, which helps its faction while well peopled and can be invaded.',

  'about.basic': 'The Basic game has every faction’s main advantages. Learn with this one.',
  'about.advanced': 'The Advanced game adds a second spice blow, spice in battle, elite forces and more advantages.',

  help: 'How to play',
  'help.goal-title': 'The goal',
  'help.goal':
    'Hold 3 of the 5 strongholds at the end of a turn, or 4 with an ally or against a single opponent. Spice pays for everything: cards, shipments and revivals.',

  'card.projectile-weapon': 'Projectile weapon. Kills the opposing leader, unless they have a Shield.',
  'card.poison-weapon': 'Poison weapon. Kills the opposing leader, unless they have a Snooper.',
  'card.lasgun': 'Weapon. Nothing stops it, but with a Shield in either plan everything in the territory dies.',
  'card.projectile-defense': 'Defense against projectile weapons.',
  'card.poison-defense': 'Defense against poison weapons.',
  'card.worthless': 'Worthless. Play it in a battle to be rid of it.',
  'card.cheap-hero': 'Stands in for a leader in one battle, with strength 0.',
  'card.family-atomics': 'Destroys the Shield Wall before the storm moves, and exposes the two cities.',
  'card.weather-control': 'Choose how far the storm moves, from 0 to 10 sectors.',
  'card.hajr': 'Make a second move in your turn.',
  'card.tleilaxu-ghola': 'Revive a leader or up to 5 forces, free, at any time.',
  'card.karama': 'Cancel another faction’s advantage, take a card at auction, or ship at half price.',
  'card.truthtrance': 'Ask a player one yes-or-no question, which they must answer truthfully.',
};
