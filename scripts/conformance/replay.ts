// A staged case, played through the public actions.
import type { Phase } from '../../src/engine/ids.js';
import type { Staging } from '../../src/engine/setup/game-options.js';
import { logOf } from '../../src/engine/view.js';
import {
  type Action,
  type Answer,
  createGame,
  type FactionId,
  type Game,
  type LogEntry,
  play,
  type Prompt,
  prompts,
} from '../../src/headless.js';
import type { Case } from './case.js';
import { optionsFor } from './stage.js';

export class Replay {
  game: Game;
  /** By kind of prompt: what the case says about a choice that may come up on the way. */
  choices: Partial<Record<string, (prompt: Prompt) => Answer | undefined>> = {};
  readonly #phase: Phase;

  constructor(recorded: Case, moment: Staging & { phase: Phase }) {
    this.game = createGame(optionsFor(recorded, moment));
    this.#phase = moment.phase;
  }

  get awaited(): Prompt[] {
    return prompts(this.game).filter(({ required }) => required);
  }

  logged(...codes: string[]): LogEntry | undefined {
    return logOf(this.game, null).find(({ code }) => codes.includes(code));
  }

  find(seat: FactionId, kind: string): Prompt | undefined {
    return prompts(this.game, seat).find((prompt) => prompt.kind === kind);
  }

  /** Answers until the test holds: from `choices`, or else by default, which declines every card. */
  passUntil(what: string, isThere: () => unknown): void {
    while (!isThere()) {
      const [prompt] = this.awaited;
      if (!prompt || this.game.position.state.phase !== this.#phase) throw new Error(`The game never reached ${what}.`);
      this.#play({
        seat: prompt.seat,
        prompt: prompt.id,
        answer: this.choices[prompt.kind]?.(prompt) ?? prompt.default!,
      });
    }
  }

  passToPause(): void {
    this.passUntil('the end of the phase', () => this.awaited.some(({ kind }) => kind === 'pause'));
  }

  reach(seat: FactionId, kind: string): Prompt {
    this.passUntil(`a ${kind} prompt for ${seat}`, () => this.find(seat, kind));
    return this.find(seat, kind)!;
  }

  /** Passes until the seat has such a prompt, and answers it. */
  answer(seat: FactionId, kind: string, answer: Answer = {}): void {
    const { id, secret } = this.reach(seat, kind);
    this.#play({ seat, prompt: id, answer: secret ? { reply: 'play', ...answer } : answer });
  }

  #play(action: Action): void {
    const outcome = play(this.game, action);
    if (!outcome.ok)
      throw new Error(`${action.seat} was refused (${outcome.refusal.rule}): ${outcome.refusal.message}`);
    this.game = outcome.game;
  }
}
