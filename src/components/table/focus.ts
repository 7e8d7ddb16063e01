import type { LitElement, ReactiveController } from 'lit';

function innermostActive(root: Document | ShadowRoot): HTMLElement | null {
  const active = root.activeElement as HTMLElement | null;
  return (active?.shadowRoot && innermostActive(active.shadowRoot)) ?? active;
}

/**
 * Keeps the keyboard's place: focus goes to a new question, into a dialog and back out of it, and is picked up when
 * its control is removed. It takes focus from the host's page only once, and only if the page said `autofocus`.
 */
export class FocusKeeper implements ReactiveController {
  #wasInside = false;
  #question: string | null = null;
  #dialog: unknown = null;
  #opener: HTMLElement | null = null;

  constructor(
    private readonly host: LitElement,
    private readonly shown: () => { question: string | null; dialog: unknown },
    private readonly owner: () => HTMLElement = () => host,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    const active = innermostActive(this.host.shadowRoot!);
    this.#wasInside = active !== null || (!this.host.hasUpdated && this.owner().autofocus);
    if (!this.#dialog) this.#opener = active;
  }

  hostUpdated(): void {
    const { question, dialog } = this.shown();
    const [isNewQuestion, isNewDialog] = [question !== null && question !== this.#question, dialog !== this.#dialog];
    [this.#question, this.#dialog] = [question, dialog];
    if (!this.#wasInside) return;
    const root = this.host.shadowRoot!;
    const isLost = (): boolean => !root.activeElement?.checkVisibility();
    if (dialog) {
      if (isNewDialog || isLost()) this.#focus('.dialog');
      return;
    }
    if (isNewDialog && !isNewQuestion) this.#opener?.focus({ preventScroll: true });
    if (isNewQuestion || isLost()) this.#focus('#question');
    if (isLost()) this.#focus('.table');
  }

  #focus(selector: string): void {
    this.host.shadowRoot!.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }
}
