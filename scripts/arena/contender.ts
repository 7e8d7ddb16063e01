// One level's bots, with the time that they take to think and the prompts that they make use of.
import '../../src/packs/at-hand.js';
import { type BotLevel, decide } from '../../src/bots/bot.js';
import { mindAt } from '../../src/bots/mind.js';
import { ownBots } from '../../src/engine/prompts/heeding.js';
import type { Action, Bot, FactionId, Prompt } from '../../src/headless.js';
import { Dealer, type Manner } from './manners.js';

/** In milliseconds. A decision is a move made; the time spent on optional prompts that were left is counted in. */
export interface Times {
  decisions: number;
  total: number;
  longest: number;
  longestSlice: number;
}

const DEALING = ['offer-deal', 'answer-deal'];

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

export class Contender {
  readonly times: Times = { decisions: 0, total: 0, longest: 0, longestSlice: 0 };
  /** By kind of prompt: how often it was put, and how often the answer was more than a pass or the default. */
  readonly uses = new Map<string, { asked: number; used: number }>();
  /** What its bots threw. They then gave the default answer, as they would at a table. */
  readonly faults: string[] = [];

  constructor(
    readonly level: BotLevel,
    readonly manner?: Manner,
  ) {}

  get name(): string {
    return this.manner ? `${this.level}:${this.manner}` : this.level;
  }

  /** `rivals` are the other contender's seats. */
  botFor(seed: number, rivals: FactionId[]): Bot {
    const { times, level, manner } = this;
    const dealer = manner && new Dealer(manner, level, seed, rivals);
    const choose: Bot['choose'] = (view, prompt) => {
      if (dealer && DEALING.includes(prompt.kind)) {
        const answer = dealer.answer(view, prompt);
        return answer && { seat: prompt.seat, prompt: prompt.id, answer };
      }
      const thought = decide(level, seed, view, prompt);
      for (let spent = 0, slices = 0; ; slices++) {
        const isSlight = !prompt.required && slices === 0;
        const [step, slice] = timed(() => thought.next(), isSlight);
        spent += slice;
        times.total += slice;
        if (!isSlight) times.longestSlice = Math.max(times.longestSlice, slice);
        if (!step.done) continue;
        if (step.value.fault) this.faults.push(`seed ${seed >> 1}, ${prompt.id}: ${(step.value.fault as Error).stack}`);
        if (!isSlight) times.longest = Math.max(times.longest, spent);
        this.#count(prompt, step.value.action);
        return step.value.action;
      }
    };
    ownBots.set(choose, mindAt(level).heeds);
    return { choose };
  }

  #count(prompt: Prompt, action: Action | null): void {
    const use = this.uses.get(prompt.kind) ?? { asked: 0, used: 0 };
    this.uses.set(prompt.kind, use);
    use.asked++;
    if (!action) return;
    this.times.decisions++;
    const differs = ([name, value]: [string, unknown]): boolean =>
      JSON.stringify(value ?? null) !== JSON.stringify(prompt.default![name] ?? null);
    if (!prompt.required || Object.entries(action.answer).some(differs)) use.used++;
  }
}
