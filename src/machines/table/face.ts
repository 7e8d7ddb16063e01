// All that an element knows of a running table. It has no English in it, and no way to reach the state.
import type { BotLevel } from '../../bots/bot.js';
import type { Hint } from '../../bots/hints/hint.js';
import type { Action } from '../../engine/game.js';
import type { FactionId } from '../../engine/ids.js';
import type { Refusal } from '../../engine/prompts/check.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import type { GameOptions } from '../../engine/setup/game-options.js';
import type { Result } from '../../engine/state.js';
import type { View } from '../../engine/view.js';
import type { LogEntry } from '../../engine/words/facts.js';
import type { Entry } from '../../storage/records.js';
import type { FileContents } from '../../storage/text.js';
import type { Seating } from '../../storage/label.js';

import type { Recording } from '../../lessons/recording.js';
import type { Flow } from '../stepping/flow.js';
import type { Direction, Stride } from '../stepping/points.js';

export type { BotLevel, Entry, FileContents, Hint, Refusal, Seating };

/** A game to start: `createGame`'s options and who plays. Without `seed`, it is dealt from a secret key. */
export type Setup = Omit<GameOptions, 'seed' | 'sharedScreen'> & {
  seed?: number;
  /** The people's seats. Several share the screen; with none, bots play all. */
  people: FactionId[];
  /** The level of all other seats, or of each. The default is `medium`. */
  bots?: BotLevel | Partial<Record<FactionId, BotLevel>>;
  name?: string;
};

/** What the host page asks for. */
export interface Settings {
  /** What the attributes describe. It is started if the page has no game yet; `null` opens the lobby instead. */
  setup: Setup | null;
  /** It also forbids branching from a game that is still going on, which would come to the same. */
  forbidTakeBack: boolean;
  /** Every seat's secrets are shown, and whoever sits here can act for anyone. */
  openHands: boolean;
  /** Shows what the page's table in another window shows, on public facts alone, and changes nothing. */
  spectator: boolean;
}

export interface TableOptions extends Partial<Settings> {
  /** The name under which this element finds its game again, across the origin: its `game-id`. */
  page: string;
  /** Milliseconds before each bot move that a watcher can see. */
  delay?: number;
}

export type NoticeCode =
  // The game goes on in memory, and saving is tried again unasked: offer `retrySaving` and `library.export`.
  | 'storage-blocked'
  | 'storage-full'
  | 'storage-lost'
  // Another tab deleted the game on the table. Only `retrySaving` stores it again.
  | 'game-deleted'
  // The browser lost its database, and games came back from their backup, or had none.
  | 'games-restored'
  | 'games-lost'
  // The stored game `id` was left untouched: offer `library.export`.
  | 'game-damaged'
  | 'game-newer'
  | 'game-missing'
  // Another tab moved first, and this one has caught up.
  | 'overtaken'
  // Another tab went on while this one could not save, so this one's moves are now a game of their own.
  | 'saved-as-copy'
  // A rule threw. The last good position stands and the bots are paused: offer `bugReport`.
  | 'rule-fault'
  // Code that the command needed did not arrive, and nothing has changed: offer `retryFetching`.
  | 'not-fetched'
  | 'setup-invalid'
  | 'take-back-forbidden'
  // The command does not apply now, such as a move for a bot's seat or one made while looking at the past.
  | 'not-possible'
  | 'file-too-large'
  | 'file-too-deep'
  | 'file-not-json'
  | 'file-not-a-game'
  | 'file-newer'
  | 'file-invalid';

export interface Notice {
  code: NoticeCode;
  /** The stored game that it concerns. */
  id?: string;
  /** The file that it concerns, if that has a name. */
  fileName?: string;
  /** Where a file or a setup is wrong, and the technical cause. Show both as text. */
  field?: string;
  detail?: string;
}

/** Commands never reject. A failure's notice is also put in `Snapshot.notices`, unless it is `not-possible`. */
export type Done<More = unknown> = ({ ok: true } & More) | { ok: false; notice: Notice; refusal?: undefined };

export type Played = Done | { ok: false; refusal: Refusal; notice?: undefined };

/** The table at one moment. Each change gives a new snapshot. */
export interface Snapshot {
  status: 'loading' | 'lobby' | 'playing';
  game: ({ id: string; name: string } & Pick<Seating, 'people' | 'bots'>) | null;
  /** `saving` shows only for a person's own command: a bot's move appears once it is saved. */
  saved: 'saved' | 'saving' | 'unsaved';
  notices: Notice[];
  /** The parts of the setup that have changed since this page's game was stored. Play waits for `resolveMismatch`. */
  mismatch: string[] | null;
  pace: { delay: number; paused: boolean };
  /** While it is set, views and the log are of that step, and there are no prompts. Steps count from 0. */
  history: { step: number; steps: number } | null;
  role: 'player' | 'teacher' | 'spectator';
  /** Whether the game has ended, whatever step of it is on show. */
  isOver: boolean;
  canBranch: boolean;
  canTakeBack(seat: FactionId): boolean;
  /** What this seat read in the log of the move that it can take back. */
  lastMove(seat: FactionId): LogEntry[];
  canUndoTakeBack: boolean;
  /** A person's view, and for any other seat the spectator's. `null` without a game. */
  view(seat?: FactionId | null): View | null;
  /** Where the chart stands, and the way there as this seat saw it. */
  flow(seat: FactionId | null): Flow | null;
  /** A person's prompts, the required ones first. None while a bot has taken the seat over. */
  prompts(seat: FactionId | null): Prompt[];
  /** A page of the log, the earliest entry first: `count` entries that end `skip` before the latest. */
  log(seat: FactionId | null, page?: { skip?: number; count?: number }): { entries: LogEntry[]; hasEarlier: boolean };
}

/** What anyone may hear. A secret pass is no change. */
export type Happening =
  | ({ type: 'change'; seat: FactionId } & Pick<View, 'turn' | 'phase'>)
  | ({ type: 'phase' } & Pick<View, 'turn' | 'phase'>)
  | ({ type: 'end' } & Result);

export interface Library {
  /** The latest played first. It includes games that are only in this table's memory. */
  list(): Promise<Entry[]>;
  resume(id: string): Promise<Done>;
  rename(id: string, name: string): Promise<Done>;
  copy(id: string, name?: string): Promise<Done<{ id: string }>>;
  /** The file's text, of a damaged or unsaved game too. */
  export(id: string): Promise<Done<{ text: string }>>;
  /** Adds a file's game to the library, under a new id. */
  import(file: Blob | FileContents): Promise<Done<{ id: string }>>;
  /** It does not ask: have the person confirm first. */
  delete(id: string): Promise<Done>;
}

export interface HistoryControls {
  /** Looks at the past as this seat knew it, starting from the latest step. The bots wait until `close`. */
  open(seat: FactionId | null): Promise<void>;
  goTo(step: number): void;
  /** Past the latest move, it has the bots play on, or closes the history if a person is awaited. */
  step(direction: Direction, by?: Stride): Promise<void>;
  close(): void;
  /** Undoes this person's last move and all that followed it, if the game is still as the snapshot now shows it. */
  takeBack(seat: FactionId): Promise<Done>;
  /** Brings back what the latest `takeBack` removed. It is possible until a person moves or the page closes. */
  undoTakeBack(): Promise<Done>;
  /** Starts a new game from the step on show. The old one stays in the library. */
  branch(name?: string): Promise<Done<{ id: string }>>;
  /** A scenario file that starts from the step on show. It holds every secret, so it is allowed where branching is. */
  asScenario(recording: Recording): Promise<Done<{ text: string }>>;
}

export interface BotControls {
  pause(): void;
  resume(): void;
  /** Pauses, after one more move that the watcher can see. */
  step(): void;
  setDelay(milliseconds: number): void;
  /** Keeps the bots waiting while a person has an optional form open. */
  hold(held: boolean): void;
  takeOver(seat: FactionId, level?: BotLevel): Promise<Done>;
  handBack(seat: FactionId): Promise<Done>;
}

export interface RunningTable {
  readonly snapshot: Snapshot;
  /** Each gives the function that ends it. */
  subscribe(listener: (snapshot: Snapshot) => void): () => void;
  listen(listener: (happening: Happening) => void): () => void;
  /** Nothing touches the browser before the first `connect`. After `disconnect`, it resumes the same game. */
  connect(): void;
  disconnect(): void;
  configure(settings: Partial<Settings>): void;
  /** Resolves once the page's game has been opened, and every command so far is done. */
  caughtUp(): Promise<unknown>;

  /** The game before it stays in the library, here and in `leave`, which goes back to the lobby. */
  start(setup: Setup): Promise<Done>;
  leave(): Promise<Done>;
  play(action: Action): Promise<Played>;
  /** What a bot would answer to one of a person's prompts, named by its id. */
  hint(seat: FactionId, prompt: string): Promise<Done<Hint>>;
  resolveMismatch(choice: 'keep' | 'new'): Promise<Done>;
  retrySaving(): Promise<Done>;
  retryFetching(): Promise<Done>;
  dismiss(code: NoticeCode): void;
  /** The game's file with the exception and the action that raised it. `null` if no rule has thrown. */
  bugReport(): string | null;

  readonly library: Library;
  readonly history: HistoryControls;
  readonly bots: BotControls;
}
