// Games between two levels, with the time that each level takes to think.
import '../../src/packs/at-hand.js';
import { decide, type BotLevel } from '../../src/bots/bot.js';
import { seeded, shuffled } from '../../src/engine/chance.js';
import { CLASSIC_FACTIONS } from '../../src/engine/ids.js';
import type { Result, StoredState } from '../../src/engine/state.js';
import { type Bot, createGame, type FactionId, type GameOptions, nextMove, play } from '../../src/headless.js';

/** In milliseconds. A decision is a move made; the time spent on optional prompts that were left is counted in. */
export interface Times {
  decisions: number;
  total: number;
  longest: number;
  longestSlice: number;
}

export const noTimes = (): Times => ({ decisions: 0, total: 0, longest: 0, longestSlice: 0 });

export interface Contender {
  level: BotLevel;
  times: Times;
}

export interface Played extends Result {
  turn: number;
  /** The first contender's part of the win. */
  share: number;
}

export interface Terms extends Pick<GameOptions, 'rules' | 'modules'> {
  players: number;
  /** The factions from which each seed draws its players. Without it, the classic six. */
  among?: readonly FactionId[];
}

/** Is shown the state after each move, and the first contender's seats. */
export type Watcher = (state: StoredState, seats: FactionId[]) => void;

function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * The main thread has no clock of its own. The process's also counts the compiler's and the collector's threads, and the
 * wall's counts other processes, so the lesser of the two is the nearest that is never too low.
 */
function timed<Result>(work: () => Result, isSlight: boolean): [Result, number] {
  // Reading the CPU's clock costs more than passing over an optional prompt.
  const [cpu, wall] = [isSlight ? null : cpuTime(), performance.now()];
  const result = work();
  const elapsed = performance.now() - wall;
  return [result, cpu === null ? elapsed : Math.min(elapsed, cpuTime() - cpu)];
}

function timedBot({ level, times }: Contender, seed: number): Bot {
  return {
    choose(view, prompt) {
      const thought = decide(level, seed, view, prompt);
      for (let spent = 0, slices = 0; ; slices++) {
        const isSlight = !prompt.required && slices === 0;
        const [step, slice] = timed(() => thought.next(), isSlight);
        spent += slice;
        times.total += slice;
        if (!isSlight) times.longestSlice = Math.max(times.longestSlice, slice);
        if (!step.done) continue;
        if (step.value.fault) throw step.value.fault;
        if (!isSlight) times.longest = Math.max(times.longest, spent);
        if (step.value.action) times.decisions++;
        return step.value.action;
      }
    },
  };
}

/** One seed, played twice: each contender has half the seats, and then the other half. */
export function playSeed(
  seed: number,
  [first, second]: [Contender, Contender],
  { players, among = CLASSIC_FACTIONS, ...terms }: Terms,
  watch?: Watcher,
): Played[] {
  const factions = shuffled(seeded(-seed), among).slice(0, players);
  return [0, 1].map((half) => {
    const isFirst = (seat: FactionId): boolean => factions.indexOf(seat) % 2 === half;
    // Two halves of one level would otherwise play the same game twice.
    const botSeed = seed * 2 + half;
    const bots = Object.fromEntries(factions.map((seat) => [seat, timedBot(isFirst(seat) ? first : second, botSeed)]));
    let game = createGame({ factions, seed, ...terms });
    while (!game.position.state.result) {
      const outcome = play(game, nextMove(game, bots)!);
      if (!outcome.ok) throw new Error(`Seed ${seed}: ${outcome.refusal.message}`);
      game = outcome.game;
      watch?.(game.position.state, factions.filter(isFirst));
    }
    const { result, turn } = game.position.state;
    return { ...result, turn, share: result.winners.filter(isFirst).length / result.winners.length };
  });
}
