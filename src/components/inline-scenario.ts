import type { LitElement, ReactiveController } from 'lit';
import { pageLoading } from './page-loading.js';

/** The scenario that is written inside an element. The page's parser, or a framework, may add it later. */
export class InlineScenario implements ReactiveController {
  #watcher?: MutationObserver;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  get text(): string | undefined {
    return this.host.querySelector('script')?.textContent ?? undefined;
  }

  /** While the parser is at work, the text may be missing or cut short. */
  get isWhole(): boolean {
    return document.readyState !== 'loading';
  }

  hostConnected(): void {
    const update = (): void => this.host.requestUpdate();
    this.#watcher = new MutationObserver(update);
    this.#watcher.observe(this.host, { childList: true, characterData: true, subtree: true });
    void pageLoading()?.then(update);
    update();
  }

  hostDisconnected(): void {
    this.#watcher?.disconnect();
  }
}
