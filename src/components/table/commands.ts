// What a page's script can have a table do.
import type { Action } from '../../engine/game.js';
import { NOT_POSSIBLE, type Outcome } from '../../host/messages.js';
import type { Done } from '../../local/notices.js';
import type { Setup } from '../../local/setup.js';
import type { Trouble } from '../events.js';
import type { Words } from '../words/words.js';
import { troubleOf } from './announcer.js';
import type { Source } from './source.js';

/** `createGame`'s options, with who plays: without `people` the first faction is a person's, and the rest are bots. */
export type StartOptions = Setup;

/** `rule` is there when a rule of the game refused the move. */
export type PlayResult = { ok: true } | { ok: false; refusal: Trouble & { rule?: string } };

export class Commands {
  constructor(
    private readonly source: Source,
    private readonly words: Words,
  ) {}

  async play(action: Action): Promise<PlayResult> {
    const played: Outcome = (await this.source.seats?.play(action)) ?? NOT_POSSIBLE;
    return played.ok ? played : { ok: false, refusal: played.refusal ?? troubleOf(played.notice, this.words) };
  }

  async start(options: StartOptions): Promise<void> {
    this.#orThrow(await this.source.games.start({ ...options }));
  }

  async importGame(file: Blob | string | ArrayBuffer | ArrayBufferView): Promise<void> {
    const { library } = this.source.games;
    this.#orThrow(await library.resume(this.#orThrow(await library.import(file)).id));
  }

  async exportGame(): Promise<string> {
    const { games, visit } = this.source;
    const { game } = games;
    if (visit) return this.#orThrow(await visit.export()).text;
    // The file holds every secret, and a spectator's window is shown none.
    if (!game || this.source.seats!.role === 'spectator') return this.#orThrow<never>(NOT_POSSIBLE);
    return this.#orThrow(await this.source.games.library.export(game.id)).text;
  }

  #orThrow<More>(done: Done<More>): More {
    if (done.ok) return done;
    const { code, message } = troubleOf(done.notice, this.words);
    throw Object.assign(new Error(message), { code });
  }
}
