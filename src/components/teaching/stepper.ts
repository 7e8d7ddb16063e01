import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Direction, Stride } from '../../machines/stepping/points.js';

/** A presenter's clicker sends Page Up and Page Down, or the arrows. */
const KEYS: Record<string, Direction> = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

export interface Stepping<By extends string> {
  strides: readonly By[];
  /** Whether the keys step just now. */
  isOn(): boolean;
  /** Says whether autoplay can go on after it. */
  step(direction: Direction, by: By): boolean | Promise<boolean>;
  /** How long autoplay waits, in milliseconds. */
  pause(): number;
}

/** Back, forward and autoplay, by button or by key. */
export class Stepper<By extends Stride | 'narration'> implements ReactiveController {
  #timer: ReturnType<typeof setTimeout> | null = null;

  constructor(
    private readonly host: ReactiveControllerHost,
    readonly stepping: Stepping<By>,
    public by: By,
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.stop();
  }

  readonly stop = (): void => {
    if (this.#timer === null) return;
    clearTimeout(this.#timer);
    this.#timer = null;
    this.host.requestUpdate();
  };

  go(direction: Direction): void {
    this.stop();
    void this.stepping.step(direction, this.by);
  }

  readonly onKey = (event: KeyboardEvent): void => {
    const direction = KEYS[event.key];
    if (!direction || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const path = event.composedPath() as Element[];
    // A field of a form keeps its arrows, and a dialog keeps all its keys.
    const isKept = event.key.startsWith('Arrow') && path[0]!.matches('input, select:not([name=stride]), textarea');
    if (isKept || path.some((each) => each.role === 'dialog') || !this.stepping.isOn()) return;
    event.preventDefault();
    this.go(direction);
  };

  get isPlaying(): boolean {
    return this.#timer !== null;
  }

  readonly toggle = (): void => (this.isPlaying ? this.stop() : this.#playIn(0));

  stepBy(by: By): void {
    this.by = by;
    this.host.requestUpdate();
  }

  #playIn(delay: number): void {
    const timer = setTimeout(async () => {
      const goesOn = await this.stepping.step(1, this.by);
      if (timer !== this.#timer) return;
      if (goesOn) this.#playIn(this.stepping.pause());
      else this.stop();
    }, delay);
    this.#timer = timer;
    this.host.requestUpdate();
  }
}
