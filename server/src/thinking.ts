// Bots' thinking on a server. A long thought goes to a thread, so that it delays no other room.
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { decide } from '../../src/bots/bot.js';
import type { Think } from '../../src/host/surroundings.js';
import type { Question } from './thinker.js';

/** In milliseconds. Most thoughts end sooner than their view could be copied to a thread. */
const AT_ONCE = 2;
/** Even one piece of their thinking can take tens of milliseconds. */
const SEARCHING = ['hard', 'brutal'];

export class Thinking {
  readonly #pool: Piscina;

  /** `thinker` is the address of the built thinker.ts. */
  constructor(thinker: URL) {
    const maxThreads = Math.max(1, availableParallelism() - 1);
    this.#pool = new Piscina({ filename: thinker.href, minThreads: 0, maxThreads, idleTimeout: 60_000 });
  }

  /** A bot is a function of its view and seed, so a thought that is begun again ends the same. */
  readonly think: Think = async (bot, view, prompt, signal) => {
    const thought = decide(bot.level, bot.seed, view, prompt);
    const allowed = prompt.required && SEARCHING.includes(bot.level) ? 0 : AT_ONCE;
    for (const start = performance.now(); performance.now() - start < allowed;) {
      const { done, value } = thought.next();
      if (done) return value.action;
    }
    // Piscina would end the whole thread for a signal.
    const action = await this.#pool.run({ ...bot, view: { ...view, log: [] }, prompt: prompt.id } satisfies Question);
    signal.throwIfAborted();
    return action;
  };

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
