import type { Forces } from '../board/groups.js';
import type { FactionId, ModuleId } from '../ids.js';

export const FORCES_PER_FACTION = 20;

/** The numbers printed on a faction's sheet. Its advantages are in its own folder. */
export interface FactionSheet {
  name: string;
  spice: number;
  /** On the board at the start. The rest are in reserves. */
  forces: Forces;
  freeRevivals: number;
  handLimit: number;
  startingCards: number;
  /** With 0, it is dealt none. */
  traitorsKept: number;
  /**
   * They are told apart in the Advanced game, and some also in any game with Homeworlds. Common ones are in every
   * game, and any number of them can be revived in a turn.
   */
  elites?: { name: string; count: number; withHomeworlds?: true; areCommon?: true };
  /** Its expansion's treachery cards, which are in play by default when it is seated. */
  deck?: ModuleId;
  /** What no other faction can have, even in a staged position. */
  has?: 'prediction' | 'captives' | 'gholas';
}

const usual = { handLimit: 4, startingCards: 1, traitorsKept: 1 };

export const SHEETS: Readonly<Record<FactionId, FactionSheet>> = {
  atreides: { ...usual, name: 'Atreides', spice: 10, forces: { 'arrakeen:10': { normal: 10 } }, freeRevivals: 2 },
  'bene-gesserit': {
    ...usual,
    name: 'Bene Gesserit',
    spice: 5,
    forces: { 'polar-sink': { normal: 1 } },
    freeRevivals: 1,
    has: 'prediction',
  },
  emperor: {
    ...usual,
    name: 'Emperor',
    spice: 10,
    forces: {},
    freeRevivals: 1,
    elites: { name: 'Sardaukar', count: 5 },
  },
  fremen: {
    ...usual,
    name: 'Fremen',
    spice: 3,
    forces: {},
    freeRevivals: 3,
    elites: { name: 'Fedaykin', count: 3, withHomeworlds: true },
  },
  guild: { ...usual, name: 'Guild', spice: 5, forces: { 'tueks-sietch:5': { normal: 5 } }, freeRevivals: 1 },
  harkonnen: {
    name: 'Harkonnen',
    spice: 10,
    forces: { 'carthag:11': { normal: 10 } },
    freeRevivals: 2,
    handLimit: 8,
    startingCards: 2,
    traitorsKept: 4,
    has: 'captives',
  },
  ixians: {
    ...usual,
    name: 'Ixians',
    spice: 10,
    forces: { 'hidden-mobile-stronghold': { normal: 3, elite: 3 } },
    freeRevivals: 1,
    elites: { name: 'Cyborgs', count: 7, areCommon: true },
    deck: 'ix-treachery',
  },
  tleilaxu: {
    ...usual,
    name: 'Tleilaxu',
    spice: 5,
    forces: {},
    freeRevivals: 2,
    traitorsKept: 0,
    deck: 'ix-treachery',
    has: 'gholas',
  },
  choam: { ...usual, name: 'CHOAM', spice: 2, forces: {}, freeRevivals: 0, handLimit: 5, deck: 'choam-treachery' },
  richese: { ...usual, name: 'Richese', spice: 5, forces: {}, freeRevivals: 2, deck: 'choam-treachery' },
  ecaz: {
    ...usual,
    name: 'Ecaz',
    spice: 12,
    forces: { 'imperial-basin:10': { normal: 6 } },
    freeRevivals: 2,
    deck: 'ecaz-treachery',
  },
  moritani: { ...usual, name: 'Moritani', spice: 12, forces: {}, freeRevivals: 2, deck: 'ecaz-treachery' },
};
