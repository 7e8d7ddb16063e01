import type { LitElement, ReactiveController } from 'lit';

/** Calls back in the frame after an element's size has changed, so that the answer may itself change a size. */
export class Resizing implements ReactiveController {
  readonly #observer: ResizeObserver;

  constructor(
    private readonly host: LitElement,
    onResize: () => void,
  ) {
    this.#observer = new ResizeObserver(() => requestAnimationFrame(onResize));
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }
}
