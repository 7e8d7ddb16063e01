/** What setup, the factions and the modules are, in a sentence or two. */
export const GUIDE_MESSAGES = {
  'about.setup': 'Each faction takes its place, a traitor and a treachery card.',

  'about.atreides': 'See each card at auction, and one part of an enemy’s battle plan.',
  'about.bene-gesserit': 'Command an enemy’s plan with the Voice, and win by predicting the winner.',
  'about.emperor': 'Grow rich on what everyone else pays for cards.',
  'about.fremen': 'Arrive free, move fast, and ride the worms.',
  'about.guild': 'Collect every fare, ship at half price, and win if nobody else does.',
  'about.harkonnen': 'Keep four traitors, and draw a free card with each one bought.',

  'about.ixians': 'Hold a stronghold that moves, fight with Cyborgs, and see the cards for auction.',
  'about.tleilaxu': 'Earn from every revival, and turn a rival’s victory into your own with a Face Dancer.',

  'about.choam': 'Take the income of charity, turn spare cards into spice, and revive forces cheaply.',
  'about.richese': 'Auction a cache of inventions, and ship armies of unknown size for the price of one force.',

  'about.ecaz': 'Post Ambassadors in strongholds, and share territories and battles with an ally.',
  'about.moritani': 'Hide Terror tokens in strongholds, and spring them on whoever enters.',
  'module.ecaz-treachery': 'Ecaz cards',
  'about.ecaz-treachery': 'Adds Recruits, Reinforcements, and Harass and Withdraw.',
  'module.nexus-cards': 'Nexus cards',
  'about.nexus-cards': 'Whoever is left without an ally may hold a secret card.',
  'module.discoveries': 'Discoveries',
  'about.discoveries': 'Spice blows uncover hidden places and stashes.',
  'module.choam-treachery': 'CHOAM cards',
  'about.choam-treachery': 'Adds Poison Tooth and Artillery Strike, which the Ixian cards also have.',
  'module.stronghold-cards': 'Stronghold Cards',
  'about.stronghold-cards': 'Whoever controlled a stronghold last turn has an edge in battles there.',
  'module.ix-treachery': 'Ixian cards',
  'about.ix-treachery': 'Adds 14 treachery cards, Sandtrout and a Cheap Hero traitor.',
  'module.tech-tokens': 'Tech Tokens',
  'about.tech-tokens': 'Three tokens earn spice and are won in battle. All three count as a stronghold.',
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
};
