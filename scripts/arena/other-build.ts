// The bots of another build. They play in that build's own copy of the game, which is given every move.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Engine from '../../src/headless.js';
import type { Action, BotLevel, FactionId, Game, GameOptions } from '../../src/headless.js';

export type Build = typeof Engine;

export const buildIn = (folder: string): Promise<Build> =>
  import(pathToFileURL(resolve(folder, 'dist/lib/headless.js')).href);

export class Twin {
  #game: Game;
  readonly #bots: Parameters<Build['nextMove']>[1];

  constructor(
    private readonly build: Build,
    options: GameOptions,
    seats: FactionId[],
    bot: { level: BotLevel; seed: number },
  ) {
    this.#game = build.createGame(options);
    this.#bots = Object.fromEntries(seats.map((seat) => [seat, build.createBot(bot)]));
  }

  nextMove(): Action | null {
    return this.build.nextMove(this.#game, this.#bots);
  }

  follow(action: Action): void {
    const outcome = this.build.play(this.#game, action);
    if (!outcome.ok) throw new Error(`The builds' games have parted at ${action.prompt}: ${outcome.refusal.message}`);
    this.#game = outcome.game;
  }
}
