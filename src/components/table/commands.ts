// What a page's script can have a table do.
import type { Action } from '../../engine/game.js';
import type { Done, RunningTable, Setup } from '../../machines/table.js';
import type { Trouble } from '../events.js';
import type { Words } from '../words/words.js';
import { troubleOf } from './announcer.js';

/** `createGame`'s options, with who plays: without `people` the first faction is a person's, and the rest are bots. */
export type StartOptions = Omit<Setup, 'people'> & Partial<Pick<Setup, 'people'>>;

/** `rule` is there when a rule of the game refused the move. */
export type PlayResult = { ok: true } | { ok: false; refusal: Trouble & { rule?: string } };

export class Commands {
  constructor(
    private readonly table: RunningTable,
    private readonly words: Words,
  ) {}

  async play(action: Action): Promise<PlayResult> {
    const played = await this.table.play(action);
    return played.ok ? played : { ok: false, refusal: played.refusal ?? troubleOf(played.notice, this.words) };
  }

  async start(options: StartOptions): Promise<void> {
    const first = Array.isArray(options?.factions) ? options.factions.slice(0, 1) : [];
    this.#orThrow(await this.table.start({ ...options, people: options?.people ?? first }));
  }

  async importGame(file: Blob | string | ArrayBuffer | ArrayBufferView): Promise<void> {
    const { library } = this.table;
    this.#orThrow(await library.resume(this.#orThrow(await library.import(file)).id));
  }

  async exportGame(): Promise<string> {
    const { game, role } = this.table.snapshot;
    // The file holds every secret, and a spectator's window is shown none.
    if (!game || role === 'spectator') return this.#orThrow<never>({ ok: false, notice: { code: 'not-possible' } });
    return this.#orThrow(await this.table.library.export(game.id)).text;
  }

  #orThrow<More>(done: Done<More>): More {
    if (done.ok) return done;
    const { code, message } = troubleOf(done.notice, this.words);
    throw Object.assign(new Error(message), { code });
  }
}
