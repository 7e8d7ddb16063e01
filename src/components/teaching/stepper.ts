import { html, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Direction, Stride } from '../../machines/stepping/timeline.js';
import { dropDown, iconButton } from '../look/widgets.js';
import type { Words } from '../words/words.js';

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
    private readonly stepping: Stepping<By>,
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
    // A field keeps its arrows, and a dialog keeps all its keys.
    const isKept = event.key.startsWith('Arrow') && path[0]!.matches('input, select, textarea');
    if (isKept || path.some((each) => each.role === 'dialog') || !this.stepping.isOn()) return;
    event.preventDefault();
    this.go(direction);
  };

  buttons(words: Words, { isFirst = false, isLast = false } = {}): TemplateResult {
    const isPlaying = this.#timer !== null;
    const toggle = (): void => (isPlaying ? this.stop() : this.#playIn(0));
    return html`${iconButton('back', words.ui('step.back'), () => this.go(-1), isFirst)}
    ${iconButton(isPlaying ? 'pause' : 'play', words.ui(isPlaying ? 'step.stop' : 'step.autoplay'), toggle, isLast)}
    ${iconButton('forward', words.ui('step.forward'), () => this.go(1), isLast)}`;
  }

  strides(words: Words): TemplateResult {
    const options = this.stepping.strides.map((by): [string, string] => [by, words.ui(`step.${by}`)]);
    const choose = (by: string): void => {
      this.by = by as By;
      this.host.requestUpdate();
    };
    return dropDown('stride', words.ui('step.by'), options, this.by, choose, 'stride');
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
