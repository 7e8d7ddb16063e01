// What passes between a server and its clients, besides the host's own messages. See docs/hosting.md.
import type { FactionId, ModuleId, Phase } from '../engine/ids.js';
import type { HouseTerms } from '../engine/packs/house-rules.js';
import type { GameOptions, WrittenPosition } from '../engine/setup/game-options.js';
import type { BotLevel, HostMessage, Viewpoint, Vote } from '../host/messages.js';
import type { RoomFailure } from './failures.js';

/** It rises with any change that a page of the release before would misread. */
export const PROTOCOL = 1;

/** In characters, and a whole message in bytes. */
export const LONGEST = { name: 30, chat: 500, message: 64_000 };

/** In seconds. When a person's time is up, a bot answers that one question. */
export interface ClockOptions {
  /** For each decision, and for a secret window. With a bank, the default is 30 seconds, or 2 hours in a slow game. */
  limit?: number;
  /** Each person's own time for the whole game, which is drawn on once a decision's limit has passed. */
  bank?: number;
}

/** From one whole hour to another, no clock runs and nobody is notified. `timeZone` is a name such as `Europe/Berlin`. */
export interface QuietHours {
  from: number;
  to: number;
  timeZone: string;
}

/** `createGame`'s options, and how the room is run. */
export interface RoomOptions extends Omit<GameOptions, 'factions' | 'sharedScreen' | 'position'> {
  /** It can be left out where the position is in the notation. */
  factions?: FactionId[];
  position?: WrittenPosition;
  /** The people's seats, or how many people choose among all the factions. Without it, people take every seat. */
  people?: FactionId[] | number;
  /** The level of all other seats, or of each. The default is `medium`. */
  bots?: BotLevel | Partial<Record<FactionId, BotLevel>>;
  /** In a `slow` room no window passes on a beat, and an absence is counted in days. The default is `live`. */
  pace?: 'live' | 'slow';
  /** Without one, the game waits for as long as it takes. */
  clock?: ClockOptions;
  /** For a slow room. */
  quietHours?: QuietHours;
  hints?: boolean;
  /** Milliseconds before each open move of a bot, from 0 to 5,000. The default is 500. */
  botDelay?: number;
}

export interface Member {
  /** A person who takes a seat over has a new one. */
  id: number;
  seat: FactionId;
  name: string;
  isConnected: boolean;
  /** Gone, or holding the game up, for so long that the seat may be asked for. */
  isAbsent: boolean;
}

/** A request to pass an absent person's seat on. */
export interface Handover extends Vote<'to-bot' | 'to-newcomer'> {
  seat: FactionId;
  /** Who asked. */
  name: string;
}

export interface ClassTerms {
  number: number;
  /** Whether the teacher can see every hand. */
  hasOpenHands: boolean;
  isPaused: boolean;
}

/** A browser's push subscription. `tag` is all that a notice holds: the device knows which seat it stands for. */
export interface Device {
  endpoint: string;
  keys: { p256dh: string; auth: string };
  tag: string;
}

/** What one visitor is shown of a room. It holds nothing of the game's own. */
export interface RoomData {
  /** A guest holds the invitation, and a claimant has asked for an absent person's seat. */
  role: 'guest' | 'seat' | 'claimant' | 'spectator';
  seat: FactionId | null;
  isOwner: boolean;
  game: HouseTerms & {
    factions: FactionId[];
    rules: 'basic' | 'advanced';
    modules: ModuleId[];
    lastTurn: number;
    hints: boolean;
    pace: 'live' | 'slow';
    clock: Required<ClockOptions> | null;
    quietHours: QuietHours | null;
    /** Whoever made the room can then know what is dealt. */
    isSeeded: boolean;
    isStaged: boolean;
  };
  /** The seats that people may take, and how many people the game waits for. */
  offered: FactionId[];
  people: number;
  members: Member[];
  isStarted: boolean;
  /** How this visitor is shown the game. It is left out while they are shown none. */
  viewpoint?: Viewpoint;
  handover: Handover | null;
  /** In seconds: the absence after which a seat may be asked for, and the notice that its holder then gets. */
  absence: number;
  notice: number;
  /** The members whose chat this visitor is spared. */
  muted: number[];
  hasRematch: boolean;
  /** For a table of a class. */
  class: ClassTerms | null;
  /** With a clock: when each awaited person's time is up, and what is left of each bank as of their last decision. */
  clocks: Partial<Record<FactionId, { endsAt: number | null; bank: number }>>;
  /** The server's time, where there is a clock. All of these are in milliseconds. */
  now?: number;
  /** Why the bots cannot go on. */
  trouble: 'not-stored' | 'move-failed' | null;
}

export type RoomEvent =
  'sat-down' | 'left' | 'took-back' | 'to-bot' | 'from-bot' | 'to-newcomer' | 'seat-kept' | 'rematch';

/** A line of the room's record: something said, to the table or to one seat, or something that happened to a seat. */
export type Line = { seat: FactionId; name: string } & ({ text: string; to: FactionId | null } | { event: RoomEvent });

/** A `token` is that of a new link. Its client draws it, so that a lost reply cannot lose the link. */
export type RoomRequest =
  // With no `seat`, one is drawn.
  | { type: 'takeSeat'; token: string; name: string; seat: FactionId | null }
  | { type: 'remove'; seat: FactionId }
  | { type: 'start' }
  | { type: 'say'; text: string; to: FactionId | null }
  | { type: 'mute'; member: number; isMuted: boolean }
  | { type: 'links' }
  | { type: 'replaceLink'; token: string }
  | { type: 'askForBot'; seat: FactionId }
  | { type: 'askForSeat'; token: string; name: string; seat: FactionId }
  | { type: 'answerHandover'; agrees: boolean }
  // On looking again, its reply has the log entries that the person has `missed`.
  | { type: 'look'; isLooking: boolean }
  | { type: 'pushKey' }
  | { type: 'notify'; device: Device }
  | { type: 'stopNotifying'; tag: string }
  | { type: 'export' }
  | { type: 'rematch'; token: string }
  | { type: 'delete' };

export type RoomReply<More = unknown> = ({ ok: true } & More) | { ok: false; code: RoomFailure; detail?: string };

/** Tokens, and the address under which others reach the server, where it knows one. */
export interface Invitation {
  invite: string;
  watch: string;
  url: string | null;
}

/** For the list of a person's online games. */
export interface RoomStatus {
  turn: number;
  phase: 'setup' | Phase | 'end';
  /** Nobody in a secret window. */
  awaited: Pick<Member, 'seat' | 'name'>[];
  isAsked: boolean;
  isSeatAskedFor: boolean;
}

export interface ServerEvents {
  room(data: RoomData): void;
  host(message: HostMessage): void;
  /** The latest lines on connecting, and then each new one. */
  lines(lines: Line[], isWhole: boolean): void;
  /** The link no longer opens this room. */
  ended(code: RoomFailure): void;
}

export interface ClientEvents {
  host(request: unknown): void;
  room(request: unknown, reply: (reply: RoomReply) => void): void;
}
