// Refusing moves while the node cannot keep up, so that those which it takes stay quick and it recovers at once.

/** In milliseconds: how often the event loop is felt, how late counts as behind, and for how long that must last. */
const PULSE = 50;
const LATE = 100;
const LASTING = 2000;

export class Overload {
  #moves = 0;
  #pulsedAt = performance.now();
  #onTimeAt = performance.now();
  #latePulses = 0;
  readonly #timer = setInterval(() => this.#pulse(), PULSE).unref();

  /** `mostMoves` may be on their way to the database at once. */
  constructor(private readonly mostMoves: number) {}

  /** Gives what to call when the move is done, or `null` if it must be refused. */
  admit(): (() => void) | null {
    const now = performance.now();
    // One long pause, as when a laptop sleeps, is no overload.
    const isBehind = this.#latePulses > 1 && now - this.#onTimeAt > LASTING && now - this.#pulsedAt > LATE;
    if (isBehind || this.#moves >= this.mostMoves) return null;
    this.#moves++;
    return () => this.#moves--;
  }

  close(): void {
    clearInterval(this.#timer);
  }

  #pulse(): void {
    const now = performance.now();
    if (now - this.#pulsedAt > LATE) this.#latePulses++;
    else [this.#onTimeAt, this.#latePulses] = [now, 0];
    this.#pulsedAt = now;
  }
}
