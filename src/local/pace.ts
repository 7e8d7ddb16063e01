// How fast the person at this page wants the bots to play.
const USUAL_DELAY = 700;
const LONGEST_DELAY = 60_000;

const within = (delay: number): number => Math.max(0, Math.min(LONGEST_DELAY, Number(delay) || 0));

export class PaceControls {
  /** Milliseconds before each bot move that can be seen. */
  delay: number;
  isPaused = false;
  /** The bots wait while a person has something open, such as an optional form. */
  isHeld = false;
  /** One more move is wanted, as soon as nothing but the pause holds the bots. */
  isStepDue = false;

  constructor(
    private readonly onChange: () => void,
    delay = USUAL_DELAY,
  ) {
    this.delay = within(delay);
  }

  readonly pause = (): void => this.#set({ isPaused: true, isStepDue: false });

  readonly resume = (): void => this.#set({ isPaused: false, isStepDue: false });

  readonly step = (): void => this.#set({ isPaused: true, isStepDue: true });

  setDelay(delay: number): void {
    if (within(delay) !== this.delay) this.#set({ delay: within(delay) });
  }

  hold(isHeld: boolean): void {
    if (isHeld !== this.isHeld) this.#set({ isHeld });
  }

  #set(changes: Partial<PaceControls>): void {
    Object.assign(this, changes);
    this.onChange();
  }
}
