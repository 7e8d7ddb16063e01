// What `createGame` takes, as the package's users see it. `position.ts` has the schema that checks it.
import type { Forces, Group } from '../board/groups.js';
import type { CardId, FactionId, LeaderId, LocationId, Phase, TerritoryId } from '../ids.js';
import type { Handicap, Pause, SpiceCard } from '../state.js';

type ByFaction<Value> = Partial<Record<FactionId, Value>>;

export interface GameOptions {
  /** Two to six. */
  factions: FactionId[];
  rules?: 'basic' | 'advanced';
  /** Modules' ids, and `no-` before a deck that a seated faction would bring. */
  modules?: string[];
  /** The same seed deals the same game, which a player could work out. Without one, the game gets a secret key. */
  seed?: number;
  lastTurn?: number;
  /** House rules' ids. */
  houseRules?: string[];
  handicaps?: ByFaction<Handicap>;
  /** How many a player needs alone. Allies need one more. */
  strongholdsToWin?: number;
  /** Each faction's circle, by its sector. */
  seats?: ByFaction<number>;
  /** Seats that a secret window asks whenever public facts allow an answer. */
  sharedScreen?: FactionId[];
  position?: Staging;
}

/** A position as a person may give it: in the notation, or with names for ids and numbers for groups of forces. */
export type WrittenPosition = string | (Omit<Staging, 'factions'> & { factions?: ByFaction<WrittenPlayer> });

type WrittenPlayer = Omit<PlayerStaging, 'forces' | 'tanks'> & {
  forces?: Record<string, Group | number>;
  tanks?: Group | number;
};

/** The notation can name the factions itself. */
export type WrittenOptions = Omit<GameOptions, 'factions' | 'position'> &
  ({ factions: FactionId[]; position?: WrittenPosition } | { factions?: FactionId[]; position: string });

/** A pack's manifest adds its own fields of a position to these two. */
export interface PacksStaging {}
export interface PacksPlayerStaging {}

/** A position to start from. Whatever is left out stays as printed. */
export interface Staging extends PacksStaging {
  turn?: number;
  /** Play begins as this phase opens. */
  phase?: Phase;
  storm?: number;
  dialers?: [FactionId, FactionId];
  shieldWallDestroyed?: boolean;
  spice?: Record<LocationId, number>;
  /** The location from which each annex, such as the Hidden Mobile Stronghold, is entered. */
  annexes?: Record<TerritoryId, LocationId>;
  alliances?: [FactionId, FactionId][];
  factions?: ByFaction<PlayerStaging>;
  /** Who has already had their turn in this phase. */
  done?: FactionId[];
  fought?: Record<LeaderId, TerritoryId>;
  /** The battle that is fought first. */
  battle?: { territory: TerritoryId; aggressor: FactionId; defender: FactionId };
  /** The top cards of the decks. */
  treacheryDeck?: CardId[];
  spiceDeck?: SpiceCard[];
  stormCard?: number;
  /** Each pile's latest territory. */
  lastBlows?: TerritoryId[];
  /** By a store's id: its public fields, each seat's secret ones, and the hidden ones. */
  packs?: Record<string, { secrets?: ByFaction<Fields>; hidden?: Fields } & Fields>;
}

type Fields = Record<string, unknown>;

export interface PlayerStaging extends PacksPlayerStaging {
  spice?: number;
  spiceInFront?: number;
  /** On the board and on other worlds than its first. Whatever is neither here nor in the Tanks is in reserves. */
  forces?: Forces;
  tanks?: Group;
  /** In these two, `null` is a card that is drawn at random. */
  hand?: (CardId | null)[];
  traitors?: (LeaderId | null)[];
  /** A leader that belongs to no one faction, and that this one holds: Duke Vidal. */
  guests?: LeaderId[];
  /** Other factions' leaders that have become this one's own. */
  gholas?: LeaderId[];
  deadLeaders?: LeaderId[];
  /** How often each leader has died. A dead one has died at least once. */
  deaths?: Record<LeaderId, number>;
  captives?: LeaderId[];
  battleLosses?: number;
  specialKaramaUsed?: boolean;
  prediction?: { faction: FactionId; turn: number };
  pauses?: Pause[];
}
