import type { ReactiveControllerHost } from 'lit';
import { fightersOf } from '../../engine/battle/battle.js';
import type { LogEntry } from '../../engine/words/facts.js';
import type { Snapshot } from '../../machines/table.js';

/** Other people's battles stay on show for as long as this many bot moves would take. */
const MOVES_PER_REVEAL = 7;

const isOwn = ({ facts }: LogEntry, { game }: Snapshot): boolean =>
  fightersOf(facts.report!).some((seat) => game!.people.includes(seat) && !game!.bots[seat]);

/** Finished battles that wait to be looked at, each as the log entry that holds its report. */
export class Reports {
  entries: LogEntry[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Whether the one on show goes by itself. */
  get isFleeting(): boolean {
    return this.#timer !== undefined;
  }

  /** Those of a person's own battles, which must not be missed. */
  own(snapshot: Snapshot): LogEntry[] {
    return this.entries.filter((entry) => isOwn(entry, snapshot));
  }

  add(entry: LogEntry, snapshot: Snapshot): void {
    const { pace } = snapshot;
    if (!isOwn(entry, snapshot) && pace.delay === 0) return;
    this.stop();
    this.entries = [...this.entries, entry];
    if (!isOwn(entry, snapshot) && !pace.paused && this.entries.length === 1)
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
}
