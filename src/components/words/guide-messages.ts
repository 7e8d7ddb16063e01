/** What setup and the two sets of rules are, in a sentence or two. */
export const GUIDE_MESSAGES = {
  'about.setup': 'Each faction takes its place, a traitor and a treachery card.',

  'about.basic': 'The Basic game has every faction’s main advantages. Learn with this one.',
  'about.advanced': 'The Advanced game adds a second spice blow, spice in battle, elite forces and more advantages.',

  help: 'How to play',
  'help.goal-title': 'The goal',
  'help.goal':
    'Hold 3 of the 5 strongholds at the end of a turn, or 4 with an ally or against a single opponent. Spice pays for everything: cards, shipments and revivals.',
};
