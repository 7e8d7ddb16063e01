// What an attentive player would have written down. It is in the position, so that a seat needs no history to play well.
// Each note is taken from a log entry that its keeper may read, so the notes cannot tell a secret (secrecy.public).
import type { CardId, FactionId, LeaderId } from '../ids.js';
import type { Claim } from '../truthtrance/claims.js';

export type BySeat<Value> = Readonly<Partial<Record<FactionId, Value>>>;

/** The bidding for one card: each bidder's highest bid, and the price at which each of the others first passed. */
export type Bids = Readonly<{ made: BySeat<number>; declined: BySeat<number> }>;

/** Something that everyone saw happen to the treachery cards. */
export type Clue = Readonly<
  | { kind: 'drawn'; seat: FactionId; bids?: Bids }
  | { kind: 'planned'; seat: FactionId; cards: readonly CardId[]; weapon: CardId | null; defense: CardId | null }
  | { kind: 'discarded' | 'recovered'; seat: FactionId; cards: readonly CardId[] }
  | { kind: 'exchanged'; seat: FactionId; other: FactionId }
  | { kind: 'reshuffled' }
>;

/** What everyone has learned. It is replaced and never changed. */
export type Learned = Readonly<{
  /** Whether it goes back to the deal. A staged game begins with purses that nobody has counted. */
  isWhole: boolean;
  /** Each player's spice by the open payments. It can be off by what allies have paid for each other. */
  spice: Readonly<Record<FactionId, number>>;
  /** For the card that is up, or was up last. */
  bids: Bids;
  /** Numbered from 0. A list would be stored whole with each move that added to it. */
  clues: Readonly<Record<string, Clue>>;
  /** The leaders whom each player has fought, and those whom an ally has. */
  faced: BySeat<readonly LeaderId[]>;
  watched: BySeat<readonly LeaderId[]>;
  /** Truthtrance answers since the last battle. */
  answers: readonly Readonly<{ seat: FactionId; claim: Claim; holds: boolean }>[];
}>;

export const NO_BIDS: Bids = { made: {}, declined: {} };

export const nothingLearned = (spice: Learned['spice']): Learned => ({
  isWhole: false,
  spice,
  bids: NO_BIDS,
  clues: {},
  faced: {},
  watched: {},
  answers: [],
});
