// A game's state is plain JSON in three parts: the Table, which everyone sees; each seat's Secrets; and what is
// Hidden from all. A view is the first with one entry of the second, so a secret cannot be forgotten in it.
// A rule replaces what is `readonly` and changes the rest in place, so one position shares most of the one before.
// Where an interface is declared twice, the first part is the package's public type, and must stay as it is.
import type { Battle, Foreseen, Plan } from './battle/battle.js';
import type { Forces, Group } from './board/groups.js';
import type { Chance } from './chance.js';
import type { Deal, Offer } from './deals/terms.js';
import type { CardId, FactionId, LeaderId, LocationId, ModuleId, Phase, Place, RuleId, TerritoryId } from './ids.js';
import type { Frame } from './interrupts/frames.js';
import type { BySeat, Learned } from './learned/learned.js';
import type { OpenClaim } from './truthtrance/claims.js';
import type { LogEntry, Sentence } from './words/facts.js';

export interface Options {
  factions: FactionId[];
  rules: 'basic' | 'advanced';
  modules: ModuleId[];
  lastTurn: number;
  /** Seats that share one screen. A secret window asks them whenever public facts allow an answer. */
  sharedScreen: FactionId[];
  /** These three are left out of a game that has none. */
  houseRules?: string[];
  handicaps?: Partial<Record<FactionId, Handicap>>;
  strongholdsToWin?: number;
}

/** What a faction starts with, in place of what is printed. */
export interface Handicap {
  spice?: number;
  /** How many of its forces stand on the board. */
  forces?: number;
  /** How many of its forces lie in the Tanks. */
  tanks?: number;
}

/** The packs' own state, by the id of each store (`powers/store.ts`). A game without stores has none. */
export type PackStates = Record<string, object>;

export const PAUSES = ['phase', 'shipment', 'battle', 'offer'] as const;
export type Pause = (typeof PAUSES)[number];

export type Shipped = Readonly<{ to: Place; count: number }>;

/** What everyone knows about one player. */
export interface Player {
  /** The sector of the player's marker. */
  circle: number;
  ally: FactionId | null;
  /** All twenty forces: on the board, in reserves and in the Tanks. */
  forces: Readonly<Forces>;
  spiceInFront: number;
  handSize: number;
}

/** @internal */
export interface Player {
  /** Cards that everyone has seen and that are still in this hand. */
  shownCards: readonly CardId[];
  shownTraitors: readonly LeaderId[];
  /** Leaders of this faction that were taken unseen, and are now captive or dead. */
  unnamedLeaders: Readonly<{ captive: number; dead: number }>;
  battleLosses: number;
  specialKaramaUsed: boolean;
  /** This turn's shipments that have arrived. A card can allow more than one. */
  shipments: readonly Shipped[];
  /** What this player wants the game to wait before. */
  pauses: readonly Pause[];
  /** Whether this player wants no offers from bots. */
  mutesBots: boolean;
  /** This turn's offers, each as `phase/recipient`, so that a bot need not repeat itself. */
  offered: readonly string[];
}

export interface Leader {
  /** `null` for a shared leader that is set aside or dead. */
  readonly holder: FactionId | null;
  readonly dead: boolean;
  readonly deaths: number;
}

/** A territory's id, `worm`, or a card that a module adds. */
export type SpiceCard = string;

export interface Blow {
  /** 0 for pile A, 1 for pile B. */
  pile: number;
  drawn: SpiceCard | null;
  /** Worms so far in this blow. */
  worms: number;
  /** Where worms have appeared that can be ridden after the next Nexus. */
  rides: TerritoryId[];
  /** Where worms were called by a card: they wait for the phase's last Nexus. */
  called: TerritoryId[];
  /** The ride that has been declared, until it is made. */
  ride: Order | null;
  setAside: SpiceCard[];
}

export interface Nexus {
  offers: { from: FactionId; to: FactionId; open: boolean }[];
  /** Who has formed an alliance in this Nexus. */
  formed: FactionId[];
}

export interface Auction {
  /** Which card of the row is up, from 1, and how many were dealt. */
  number: number;
  dealt: number;
  top: { seat: FactionId; amount: number } | null;
}

/** @internal */
export interface Auction {
  opener: FactionId | null;
  /** Who spoke last. */
  last: FactionId | null;
  /** Who has passed since the top bid. */
  passed: FactionId[];
  /** Who has taken the card with a Karama. */
  takenBy: FactionId | null;
}

export type Rate = 'half' | 'full';

export interface Order {
  forces: Forces;
  to: Place;
  /** For a shipment that takes up an offer: the rate offered. */
  rate?: Rate;
}

export interface Arrival {
  seat: FactionId;
  from: Place;
  to: Place;
  /** A second territory that some of a move's forces came from. */
  alsoFrom?: Place;
  /** The forces as they set out. */
  group: Group;
  /** A card or a token may send forces, or merely place them. Only a placement sets off no token. */
  by: 'shipment' | 'move' | 'ride' | 'sending' | 'placement';
}

/** One player's turn of Shipment and Movement. */
export interface Shipping {
  seat: FactionId;
  /** The shipment has been made, stopped or passed up. */
  shipped: boolean;
  movesLeft: number;
  /** What has been declared and has not yet settled. */
  shipment: (Order & { price: number; frozen: string }) | null;
  /** What has landed, until others have been told of it. */
  landed: (Arrival & { offPlanet: boolean }) | null;
  move: Order | null;
  /** The card that bought half price for this shipment. */
  karamaRate: { seat: FactionId; card: CardId } | null;
  /** The open offer of a Junction shipment. */
  offer: { rate: Rate; serial: number } | null;
}

/** What a faction revives on its turn. */
export interface Revival {
  forces: Forces;
  /** How many of the free forces are elites. As many as can be, when it is left out. */
  freeElites?: number;
  leader: LeaderId | null;
}

/** How long a mark lasts. `shipping` is one player's turn of Shipment and Movement. */
export type Span = 'auction' | 'move' | 'shipping' | 'battle' | 'phase' | 'turn';

export interface Result {
  winners: FactionId[];
  by: 'strongholds' | 'prediction' | 'fremen-special' | 'guild-special' | 'fremen-default' | 'most-strongholds';
}

export interface Table {
  options: Options;
  turn: number;
  phase: 'setup' | Phase | 'end';
  storm: number;
  shieldWallDestroyed: boolean;
  spice: Readonly<Record<LocationId, number>>;
  /** Each annex that is on the board, and the location from which it is entered (`board/annexes.ts`). */
  annexes: Readonly<Record<TerritoryId, LocationId>>;
  spiceDiscards: readonly SpiceCard[];
  /** Only the seated factions have an entry. */
  players: Record<FactionId, Player>;
  /** The leaders as everyone believes them to be. A seat's secrets may know better. */
  leaders: Readonly<Record<LeaderId, Leader>>;
  auction: Auction | null;
  battle: Battle | null;
  /** By id, like `deals`, so that a move's difference holds only the one that has changed. */
  offers: Readonly<Record<string, Offer>>;
  deals: Readonly<Record<string, Deal>>;
  result: Result | null;
}

/** @internal */
export interface Table {
  /** How far the storm is about to move, once that is public. */
  stormDistance: number | null;
  dialers: readonly FactionId[];
  /** Each pile's latest territory, where its next worm appears. */
  lastBlows: readonly (TerritoryId | null)[];
  /** Leaders that have come to belong to another faction than their disc's: gholas, and a shared leader in use. */
  owners: Readonly<Record<LeaderId, FactionId>>;
  /** Where each leader has fought this turn. */
  fought: Readonly<Record<LeaderId, TerritoryId>>;
  /** What each player has collected in this turn's Spice Collection, while it lasts. */
  collected: Readonly<Partial<Record<FactionId, number>>>;
  /** Who has had their turn in this phase, and whose turn it is or is about to be. */
  done: readonly FactionId[];
  up: FactionId | null;
  blow: Blow | null;
  nexus: Nexus | null;
  shipping: Shipping | null;
  /** Short-lived facts, such as a cancelled advantage, and when each lapses. */
  marks: Readonly<Record<string, Span>>;
  /** The question that the turn waits on, and who has yet to answer it. */
  asked: { question: string; seats: FactionId[]; serial: number } | null;
  /** The interruptions, the current one last. */
  stack: Frame[];
  /** Counts questions, interruptions, offers and deals, to tell one from the next. Nothing secret may advance it. */
  serial: number;
  learned: Learned;
  packs?: PackStates;
}

/** What a seat is bound to: a promise that a claim will be true or false, or elements of its plan. */
export type Commitment = { rule: RuleId; on: 'plan' | 'shipment' } & (
  { claim: OpenClaim; holds: boolean; said: Sentence } | { fixed: Partial<Plan> }
);

/** A card that a seat has seen in another's hand, or going into it. */
export interface Note {
  turn: number;
  card: CardId;
  seat: FactionId;
  /** The turn in which such a card was seen to leave that hand. */
  left?: number;
  /** Cards have since left that hand unseen, and this may be one of them. */
  isUnsure?: true;
}

/** What one seat alone knows. */
export interface Secrets {
  spice: number;
  hand: readonly CardId[];
  traitors: readonly LeaderId[];
  /** Leaders whose true state others do not know. */
  leaders: Readonly<Record<LeaderId, Leader>>;
  prediction: Readonly<{ faction: FactionId; turn: number }> | null;
}

/** @internal */
export interface Secrets {
  /** Own spice that backs something declared, by its purpose. */
  reserved: Readonly<Record<string, number>>;
  /** What this seat has pledged to its ally, and the ally to it. */
  pledged: number;
  allyPledge: number;
  /** How this seat will pay its top bid or declared shipment. */
  bill: Readonly<{ own: number; ally: number }> | null;
  /** The top bid is backed by a Karama. */
  overbid: boolean;
  /** Dealt at setup and not kept; until the choice, all four. */
  otherTraitors: readonly LeaderId[];
  dial: number | null;
  plan: Readonly<Plan> | null;
  /** The groups that the sealed plan stands for. Left out at any other time: the reveal moves them to the battle. */
  dialed?: readonly Group[];
  /** What this seat has declared, until it settles. */
  revival: Readonly<Revival & { price: number }> | null;
  callsTraitor: boolean;
  commitments: readonly Commitment[];
  /** What this seat has been shown, for as long as it holds. */
  seen: {
    auctionCard?: CardId;
    spiceCard?: SpiceCard;
    stormCard?: number;
    prescience?: Foreseen;
    plan?: { seat: FactionId; plan: Plan };
    /** The leader just drawn from a beaten opponent. */
    captive?: LeaderId;
    /** Traitor cards just drawn, of which one is to be kept. */
    traitors?: readonly LeaderId[];
  };
  notes: readonly Readonly<Note>[];
  /** The traitors that others have told this seat of. */
  traitorNotes: readonly Readonly<{ turn: number; seat: FactionId; leader: LeaderId }>[];
  /** How this seat's count of each player's spice differs from `learned.spice`. */
  spiceCorrections: BySeat<number>;
  /** Open windows that this seat has replied in. */
  replied: readonly string[];
  /** Windows that this seat passes unasked: all of them for this phase, or some topics always. */
  standingPasses: Readonly<{ phase: boolean; topics: string[] }>;
  /** Answers given, by kind of question. It makes each prompt's id new. */
  answered: Readonly<Record<string, number>>;
  /** In bytes: see `prompts/allowance.ts`. */
  allowanceUsed: number;
  packs?: PackStates;
}

/** An account in the ledger. `front` is the pile in front of a shield. */
export type Account = FactionId | 'bank' | `front:${FactionId}` | `board:${LocationId}`;

export interface Leg {
  from: Account;
  to: Account;
  amount: number;
  reason: string;
  /** Whom it was meant for, where a Karama or an occupier has sent it elsewhere. */
  owedTo?: Account;
}

/** @internal */
export interface Leg {
  /** For a held payment: who takes half of it, as things stood when it was made. `null` for nobody. */
  halfTo?: Account | null;
}

/** What nobody knows. */
export interface Hidden extends Chance {
  /** `null` for a game that was dealt from a key. */
  seed: number | null;
  /** How many treachery cards the game was dealt with. A later release may add to a deck, and this game goes on without. */
  cardCount: number;
  /** Decks have their top card first. */
  treacheryDeck: readonly CardId[];
  treacheryDiscards: readonly CardId[];
  removedCards: readonly CardId[];
  auctionRow: readonly CardId[];
  traitorDeck: readonly LeaderId[];
  spiceDeck: readonly SpiceCard[];
  stormCard: number | null;
  /** What the bank has taken in, less what it has paid out. */
  bank: number;
  /** Payments that have left their payers and wait on a window. */
  held: Leg[];
  packs?: PackStates;
}

/** The table and the secrets of at least the seat in question: all that a quote may read. */
export interface Known extends Table {
  secrets: Partial<Record<FactionId, Secrets>>;
}

export interface StoredState extends Known {
  secrets: Record<FactionId, Secrets>;
  hidden: Hidden;
}

/** The working copy that rules change during one move. */
export interface State extends StoredState {
  /** What this move has logged so far. */
  log: LogEntry[];
  /** Interruptions raised in this step, in the order in which they are to run. */
  raised: Frame[];
}

export function secretsOf(known: Known, seat: FactionId): Secrets {
  const secrets = known.secrets[seat];
  if (!secrets) throw new Error(`A rule read the secrets of ${seat} from another seat's view.`);
  return secrets;
}

/** For asking the powers about public facts alone. */
export const publicly = (table: Table): Known => ({ ...table, secrets: {} });

export const isAdvanced = (table: Table): boolean => table.options.rules === 'advanced';

export const isSeated = (table: Table, faction: FactionId): boolean => table.options.factions.includes(faction);
