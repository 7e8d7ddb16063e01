// What a weight is given beyond its fitted value, in points. The fit shows what winners had, which is not quite what it
// pays to go after. Most of these played as well or better in games between bots that differed in it.

export const LEANINGS: Partial<Record<string, number>> = {
  // Bots take an empty stronghold back at will, so it foretells little among them. People do not let them.
  strongholds: 2.5,
  garrisons: 0.4,
  alliance: 4,
  weapon: 1,
  otherWeapons: 0.9,
  // These two are judged, and have not been tried. A full hand cannot bid, and even the rich should not squander.
  fullHand: -0.8,
  wealth: 0.5,
};
