// All that passes between a host and its clients. It is plain data, with no English in it.
import type { BotLevel } from '../bots/bot.js';
import type { Difference } from '../engine/difference.js';
import type { Action } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import type { Refusal } from '../engine/prompts/check.js';
import type { Result } from '../engine/state.js';
import type { View, Viewer } from '../engine/view.js';
import type { LogEntry } from '../engine/words/facts.js';
import type { Flow } from '../machines/stepping/flow.js';
import type { Direction, Stride } from '../machines/stepping/points.js';
import type { AskingChoices, Orders, Prepared, Seating } from '../storage/label.js';

export { MOMENTS, WAYS } from '../storage/label.js';
export type { AskingChoices, BotLevel, Orders, Prepared };

/** A seat, a spectator (`null`), a teacher with open hands, or a projector, which never shows a secret window. */
export type Viewpoint = Viewer | 'projector';

/** What any host shows a viewer, besides the log. */
export interface ViewerData {
  view: Omit<View, 'log'>;
  /** Whether the log goes further back than was asked for. */
  hasEarlier: boolean;
  /** The seats whose prompts may be answered now. The prompts themselves are made from the view. */
  actsFor: FactionId[];
  /** Once it has been asked for. */
  flow: Flow | null;
}

/** Something that needs the word of each person, and how the asking stands. */
export interface Vote<Deed = 'take-back' | 'undo' | 'take-over'> {
  deed: Deed;
  /** The seat that it is about. */
  seat: FactionId | null;
  people: FactionId[];
  agreed: FactionId[];
  outcome: 'done' | { refusedBy: FactionId } | null;
}

/** What a table's host shows a viewer. */
export interface TableData extends ViewerData, Pick<Seating, 'people' | 'bots'> {
  /** Whether the game has ended, whatever step of it is on show. */
  isOver: boolean;
  /** While it is set, the view and the log are of that step. Steps count from 0. */
  history: { step: number; steps: number } | null;
  /** For each seat whose last move the viewer can take back: what that seat read of it. */
  lastMoves: Partial<Record<FactionId, LogEntry[]>>;
  canUndoTakeBack: boolean;
  /** The latest one. */
  vote: Vote | null;
  /** How this seat is asked in secret windows, where it has a choice. */
  asking: AskingChoices | null;
  orders: Orders | null;
  isOneScreen: boolean;
  /** Whether the open window will pass for this seat unless it says `wait`. */
  isOnBeat: boolean;
}

/** What a client wants to be shown beyond the usual: a longer log, or the way through the chart. */
export interface Wants {
  logLength: number;
  flow: boolean;
}

export type ViewerRequest = { type: 'act'; action: Action } | ({ type: 'want' } & Partial<Wants>);

export type HistoryRequest =
  // With `isPublic`, only what everyone saw is a step.
  | { type: 'openHistory'; isPublic: boolean }
  | { type: 'goTo'; step: number }
  // Its reply has `hasStepped`, which is false after the latest move.
  | { type: 'step'; direction: Direction; by: Stride }
  | { type: 'closeHistory' };

export type TableRequest =
  | ViewerRequest
  | HistoryRequest
  // `sequence` is that of the last update that the person saw. If there has been another, nothing is done.
  | { type: 'takeBack'; seat: FactionId; sequence: number }
  | { type: 'undoTakeBack'; sequence: number }
  // Gives a person's seat to a bot of this level, or with `null` back to the person.
  | { type: 'reseat'; seat: FactionId; level: BotLevel | null }
  | { type: 'vote'; agrees: boolean }
  | { type: 'setAsking'; asking: AskingChoices }
  | { type: 'setOrders'; orders: Orders }
  | { type: 'wait' };

export type FailureCode =
  // The request does not apply now, such as a move for a bot's seat or one made while looking at the past.
  | 'not-possible'
  | 'take-back-forbidden'
  // Another host of the same game moved first, and this one has caught up.
  | 'overtaken'
  // A rule threw, and the last good position stands.
  | 'rule-fault'
  // Code that was needed did not arrive, and nothing has changed.
  | 'not-fetched'
  | 'storage-lost';

export interface Failure<Code = FailureCode> {
  code: Code;
  /** The technical cause. Show it as text. */
  detail?: string;
}

/** How a request ended. Only a move can be refused by a rule. */
export type Outcome<More = unknown, Notice = Failure> =
  | ({ ok: true } & More)
  | { ok: false; notice: Notice; refusal?: undefined }
  | { ok: false; refusal: Refusal; notice?: undefined };

export const DONE = { ok: true } as const;

export const failed = <Code = FailureCode>(code: Code): { ok: false; notice: Failure<Code> } => ({
  ok: false,
  notice: { code },
});

export const NOT_POSSIBLE = failed<FailureCode>('not-possible');

/** What anyone may hear. A secret pass is no change. */
export type Happening =
  | ({ type: 'change'; seat: FactionId } & Pick<View, 'turn' | 'phase'>)
  | ({ type: 'phase' } & Pick<View, 'turn' | 'phase'>)
  | ({ type: 'end' } & Result);

/** A new log: its new entries, and the stretches of the last one that it keeps, each from one index to before another. */
export type LogPatch = (LogEntry | [start: number, end: number])[];

/** From what a viewer was last shown to what it is shown now. The first is from nothing. */
export interface Update {
  type: 'update';
  /** Each viewer has its own count, since the game's would include secret moves. */
  sequence: number;
  changes: Difference;
  log: LogPatch | null;
  happenings: Happening[];
}

/** A request's reply follows any update that it caused. */
export type HostMessage = Update | { type: 'reply'; id: number; outcome: Outcome };

/** A client's way to its host. */
export interface Port<Request> {
  send(request: Request & { id: number }): void;
  close(): void;
}

/** All that a viewer has been shown. */
export interface Shown<Data> {
  data: Data;
  log: LogEntry[];
}

/** What a client hands to its port. One that reconnects needs to know what has been shown. */
export type ClientEnd = [receive: (message: HostMessage) => void, shown: () => Shown<object>];

export type Connect = (viewpoint: Viewpoint, ...client: ClientEnd) => Port<TableRequest>;
