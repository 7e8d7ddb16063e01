import type { Forces } from '../board/groups.js';

export const FORCES_PER_FACTION = 20;

/** The numbers printed on a faction's sheet. Its advantages are in its own folder. */
export interface FactionSheet {
  spice: number;
  /** On the board at the start. The rest are in reserves. */
  forces: Forces;
  freeRevivals: number;
  handLimit: number;
  startingCards: number;
  /** With 0, it is dealt none. */
  traitorsKept: number;
  /** How many traitor cards it comes to hold in another way. */
  traitorsHeld?: number;
  /**
   * They are told apart in the Advanced game, and some also in any game with Homeworlds. Common ones are in every
   * game, and any number of them can be revived in a turn.
   */
  elites?: { name: string; count: number; withHomeworlds?: true; areCommon?: true };
  /** What else of its can stand on the board. */
  otherPiece?: 'advisor' | 'token';
  /** Its expansion's treachery cards, which are in play by default when it is seated. */
  deck?: string;
  /** In Tuek's Sietch it denies the Fremen their special victory. */
  isGreatHouse?: true;
  /** What no other faction can have, even in a staged position. */
  has?: 'prediction' | 'captives' | 'gholas';
}

export const USUAL_SHEET = { forces: {}, freeRevivals: 2, handLimit: 4, startingCards: 1, traitorsKept: 1 };
