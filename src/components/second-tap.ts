// People tap twice. The second tap must not land on whatever the first has brought up: the next question, or a cover.
import type { LitElement, ReactiveController } from 'lit';
import type { Box } from './board/boxes.js';

/** In milliseconds: how long a spot is shielded after a press, and after the screen has changed under it. */
const AFTER_PRESS = 600;
const AFTER_CHANGE = 450;
/** A change that comes later than this is not the answer to a press. */
const LONGEST_ANSWER = 2000;
/** In pixels: how far a second tap may stray. */
const REACH = 36;

/** Controls that are meant to be pressed again and again. */
const REPEATING = '.stepper, .zoom, .repeats';

/** Lays a clear shield over the spot of each press, for a moment. The rest of the screen stays live. */
export class SecondTap implements ReactiveController {
  #press: (Box & { at: number }) | null = null;
  #screen: unknown[] = [];
  /** Where the buttons were before this drawing. */
  #buttons?: Box;
  #shield?: HTMLElement;
  #timer?: ReturnType<typeof setTimeout>;
  #until = 0;

  /** `shown` names what is on the screen: the question, the dialog, and whose seat it is. */
  constructor(
    private readonly host: LitElement,
    private readonly shown: () => unknown[],
  ) {
    host.addController(this);
    host.addEventListener('keydown', () => (this.#press = null), { capture: true });
  }

  hostConnected(): void {
    this.host.renderRoot.addEventListener('click', this.#onClick as EventListener, { capture: true });
  }

  hostUpdate(): void {
    const isChanging = this.shown().some((part, at) => part !== this.#screen[at]);
    const foot = isChanging && !this.#isAnswering ? this.host.renderRoot.querySelector('.foot:has(.fleeting)') : null;
    this.#buttons = foot?.getBoundingClientRect();
  }

  hostUpdated(): void {
    const [before, now] = [this.#screen, (this.#screen = this.shown())];
    if (now.every((part, at) => part === before[at])) return;
    // A button that goes by itself may do so just as it is being pressed.
    const area = this.#isAnswering ? this.#press : this.#buttons;
    if (area) this.#raise(area, AFTER_CHANGE);
    if (performance.now() > (this.#press?.at ?? 0) + AFTER_PRESS) this.#press = null;
  }

  get #isAnswering(): boolean {
    return this.#press !== null && performance.now() < this.#press.at + LONGEST_ANSWER;
  }

  readonly #onClick = (event: MouseEvent): void => {
    // A key or a script gives a click no count.
    if (event.detail === 0) return;
    const path = event.composedPath().filter((each) => each instanceof Element);
    if (path[0] === this.#shield) return;
    const isRepeating = path.some((each) => each.matches(REPEATING));
    const isOnButton = path.some((each) => each.matches('button'));
    // A slow double click outlasts the shield, but the browser still counts it.
    if (event.detail === 2 && isOnButton && !isRepeating) {
      event.preventDefault();
      return event.stopPropagation();
    }
    const [x, y, size] = [event.clientX - REACH, event.clientY - REACH, 2 * REACH];
    this.#press = isRepeating ? null : { x, y, width: size, height: size, at: performance.now() };
    if (this.#press && isOnButton) this.#raise(this.#press, AFTER_PRESS);
  };

  #raise({ x, y, width, height }: Box, milliseconds: number): void {
    const table = this.host.renderRoot.querySelector<HTMLElement>('.table');
    if (!table) return;
    const shield = (this.#shield ??= newShield());
    const frame = table.getBoundingClientRect();
    // The host's page may scale the table.
    const scale = table.offsetWidth / frame.width;
    for (const [side, length] of Object.entries({ left: x - frame.x, top: y - frame.y, width, height }))
      shield.style.setProperty(side, `${length * scale}px`);
    table.append(shield);
    this.#until = Math.max(this.#until, performance.now() + milliseconds);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => shield.remove(), this.#until - performance.now());
  }
}

function newShield(): HTMLElement {
  const shield = Object.assign(document.createElement('div'), { className: 'tap-shield' });
  // A press on it must not take the focus, or select the text under it.
  shield.addEventListener('mousedown', (event) => event.preventDefault());
  return shield;
}
