import type { ReactiveControllerHost } from 'lit';
import type { Seats } from '../../client/seats.js';
import { fightersOf } from '../../engine/battle/battle.js';
import type { LogEntry } from '../../engine/words/facts.js';
import type { PaceControls } from '../../local/pace.js';

/** Other people's battles stay on show for as long as this many bot moves would take. */
const MOVES_PER_REVEAL = 7;

/** Finished battles that wait to be looked at, each as the log entry that holds its report. */
export class Reports {
  entries: LogEntry[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly seats: Seats,
    private readonly pace: PaceControls,
  ) {}

  /** Whether the one on show goes by itself. */
  get isFleeting(): boolean {
    return this.#timer !== undefined;
  }

  /** Those of a person's own battles, which must not be missed. */
  get own(): LogEntry[] {
    return this.entries.filter(this.#isOwn);
  }

  add(entry: LogEntry): void {
    const { pace } = this;
    if (!this.#isOwn(entry) && pace.delay === 0) return;
    this.stop();
    this.entries = [...this.entries, entry];
    if (!this.#isOwn(entry) && !pace.isPaused && this.entries.length === 1)
      this.#timer = setTimeout(this.close, pace.delay * MOVES_PER_REVEAL);
  }

  readonly close = (): void => {
    this.stop();
    this.entries = this.entries.slice(1);
    this.host.requestUpdate();
  };

  clear(): void {
    this.stop();
    if (this.entries.length > 0) this.entries = [];
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  readonly #isOwn = ({ facts }: LogEntry): boolean =>
    fightersOf(facts.report!).some((seat) => this.seats.people.includes(seat) && !this.seats.bots[seat]);
}
