// What a weight is given beyond its fitted value, in points. The fit shows what winners had, which is not quite what it
// pays to go after. Each of these played as well or better in games between bots that differed in it.

export const LEANINGS: Partial<Record<string, number>> = {
  // Bots take an empty stronghold back at will, so it foretells little among them. People do not let them.
  strongholds: 2.5,
  garrisons: 0.4,
  alliance: 4,
  weapon: 1,
  otherWeapons: 0.9,
  // A full hand cannot bid. This one is judged, and has not been tried against its absence.
  fullHand: -0.8,
};
