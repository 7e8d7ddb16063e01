// What the host's chart remembers, and the events that it takes.
import type { BotLevel } from '../bots/bot.js';
import type { Action, Game, History } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import type { AskingChoices, Orders, Outcome, Viewpoint } from './messages.js';
import type { Pace, Settings } from './settings.js';
import type { HostedGame, Surroundings } from './surroundings.js';

/** Who made a request, and the number under which it is answered. */
export interface Sender {
  viewpoint: Viewpoint;
  ticket: number;
}

/** `changes` is the context's count when the person asked. */
export type RewindRequest = { changes: number } & ({ type: 'takeBack'; seat: FactionId } | { type: 'undoTakeBack' });
export type Rewind = Sender & RewindRequest;

export type ReseatRequest = { type: 'reseat'; seat: FactionId; level: BotLevel | null };
export type Reseat = Sender & ReseatRequest;

export type Proposal = (RewindRequest | ReseatRequest) & Pick<Sender, 'viewpoint'>;

export type VoteCommand =
  | (Sender & { type: 'propose'; proposal: Proposal })
  | (Sender & { type: 'vote'; agrees: boolean })
  // The open vote has gone unanswered for too long.
  | { type: 'lapse' };

export interface BotMove {
  action: Action;
  /** Whether the bots' pace applies to it. */
  isPaced: boolean;
  /** Whether it is a private move of which a person is told. */
  isTold?: boolean;
}

export type MoveCommand =
  | (Sender & { type: 'act'; action: Action })
  | (Sender & { type: 'setAsking'; seat: FactionId; asking: AskingChoices })
  | ({ type: 'botAnswered' } & BotMove)
  | (Sender & { type: 'setOrders'; seat: FactionId; orders: Orders })
  | (Sender & { type: 'wait' })
  // The beat of this name is over.
  | { type: 'deadline'; beat: string }
  // The people's time for these prompts has run out.
  | { type: 'timeOut'; prompts: string[] };

/** An event that may change the stored game. They are carried out one at a time, in order. */
export type Command = MoveCommand | Rewind | Reseat | VoteCommand | { type: 'storeChanged' };

export type OwnersCommand =
  | ReseatRequest
  | Extract<Command, { type: 'timeOut' | 'lapse' }>
  | { type: 'setOrders'; seat: FactionId; orders?: Orders }
  | { type: 'setAsking'; seat: FactionId; asking?: AskingChoices };

export type HostEvent =
  | Command
  | { type: 'changed'; isForBots: boolean }
  | { type: 'configure'; settings: Settings }
  | { type: 'setPace'; pace: Pace }
  | { type: 'step' };

/** A rule threw, or code or storage failed. It holds the game's secrets, so it is for the host's owner alone. */
export interface Fault {
  hosted: HostedGame;
  action: Action | null;
  error: unknown;
}

export type Emitted =
  | { type: 'replied'; ticket: number; outcome: Outcome }
  | { type: 'stepped'; hasMoved: boolean }
  | { type: 'fault'; fault: Fault };

/** A move that was taken back: the game and its comments before that, and where its history then ended. */
export interface TakenBack {
  game: Game;
  notes: unknown;
  to: History;
}

/** What a command wants stored. */
export interface Edit {
  next: HostedGame;
  takenBack?: TakenBack[];
}

export interface Context {
  surroundings: Surroundings;
  settings: Settings;
  pace: Pace;
  /** As it was last stored. */
  hosted: Required<HostedGame>;
  /** How often the game has changed. */
  changes: number;
  /** When everyone last saw it change. */
  shownAt: number;
  /** The command in hand, its edit once that is made, how it has ended, and the commands that wait. */
  command: Command | null;
  edit: Edit | null;
  outcome: Outcome;
  queue: Command[];
  /** The take-backs that may yet be undone, the latest last. */
  takenBack: TakenBack[];
  botMove: BotMove | null;
  /** One paced move is wanted at once, though the bots are paused. */
  isStepping: boolean;
  /** The action that last made a rule throw in this position. */
  faulty: Action | null;
  /** The name of the beat that is running. */
  beat: string | null;
}
