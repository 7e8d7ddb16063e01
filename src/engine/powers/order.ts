// Who acts first, where several powers answer one hook.

/** Powers act rank by rank. Within a rank they go by their packs' numbers, and then as each pack lists them. */
export const RANKS = [
  'cards',
  // What comes before any faction's advantage: a Tech Token changes hands before a leader is captured.
  'tokens',
  // A route must exist before a skill or an advantage can widen it.
  'routes',
  // skill.hold.before-faction
  'skills',
  // The classic factions. The Fremen come before the Guild, which widens their route.
  'founders',
  // The Bene Gesserit place after the Fremen, and flip before an expansion's token is set off.
  'sisterhood',
  'factions',
  // A world changes what an advantage gives, so it comes after.
  'worlds',
  // What has the last word among the printed rules.
  'deals',
  // A house rule overrides whatever is printed.
  'house',
] as const;

/** Happenings that are answered in stages. A reaction names its stage, and the ranks order each stage. */
export const STAGES = {
  cardBought: [
    // The card just bought is the one that may be replaced, so this comes before any other is drawn.
    'replacing',
    'extras',
  ],
  battleOver: [
    // Support that is still held must land before anything else is paid.
    'support',
    // Occupation and reinforcement rest on who stands there as the fighting ends.
    'ground',
    // What the winner takes from the loser: a token, a leader, a look at a card.
    'prizes',
    // An audit comes win or lose, once the winner has had its due.
    'audit',
    // A Face Dancer takes away the ground, and leaves the winner all of the above.
    'reversal',
  ],
  mentatPause: [
    // What is owed or lost comes out of the spice that has just been taken in.
    'debts',
    'schemes',
    // It can still change who wins, and so must see all the rest.
    'lastWord',
  ],
} as const;
