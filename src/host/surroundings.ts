// What a host is given. A page, a worker, a server and a test each bring their own.
import { type BotLevel, decide } from '../bots/bot.js';
import { inSlices } from '../bots/slices.js';
import type { Action, Game } from '../engine/game.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import type { View } from '../engine/view.js';
import type { Needs } from '../loading/fetching.js';
import type { Label } from '../storage/label.js';
import type { Proposal } from './context.js';
import type { Vote } from './messages.js';

/** What the people have asked for that is no part of the game. */
export interface Interim {
  /** The latest vote, and what it is on until that has been done or dropped. */
  vote: Vote | null;
  proposal: Proposal | null;
  /** How often `wait` has been said, and in which window. */
  waited: { window: number; times: number } | null;
}

/** A game, and who plays it. */
export interface HostedGame {
  game: Game;
  label: Label;
  /** A store whose hosts serve different people must hold this too. Without it, each host has its own. */
  interim?: Interim;
}

/** Where one game is stored. */
export interface Store {
  /** The game as it now is. Its history need hold only the latest moves. */
  load(): Promise<HostedGame>;
  /** Stores `next` only if `base` is still what is stored, and says whether it did. */
  save(base: HostedGame, next: HostedGame, isByPerson: boolean): Promise<boolean>;
  /** Resolves once the loaded game's history has its earlier moves. No move waits for that. */
  readHistory(): Promise<void>;
}

/** In milliseconds. */
export interface Clock {
  now(): number;
  setTimeout(run: () => void, delay: number): unknown;
  clearTimeout(timer: unknown): void;
}

/** Has a bot answer a prompt. `null` leaves an optional one alone. */
export type Think = (
  bot: { level: BotLevel; seed: number },
  view: View,
  prompt: Prompt,
  signal: AbortSignal,
) => Promise<Action | null>;

export interface Surroundings {
  store: Store;
  clock: Clock;
  /** Fetches the rules and tactics that a game needs. It rejects with `NotFetched`. */
  loadPacks(needs: Needs): Promise<void>;
  think: Think;
  /** Where the host shares a thread with a screen: resolves once what it has published has been painted. */
  painted?(): Promise<unknown> | undefined;
}

export const realClock: Clock = {
  now: () => performance.now(),
  setTimeout: (run, delay) => setTimeout(run, delay),
  clearTimeout: (timer) => clearTimeout(timer as number),
};

export const sleep = (clock: Clock, delay: number): Promise<void> =>
  new Promise((wake) => clock.setTimeout(wake, Math.max(0, delay)));

export const thinkInSlices: Think = async ({ level, seed }, view, prompt, signal) =>
  (await inSlices(decide(level, seed, view, prompt), signal)).action;
