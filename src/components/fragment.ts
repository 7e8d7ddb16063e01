import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Calls back when the page's address has a fragment that begins with this name, and whenever it gets another. */
export class Fragment implements ReactiveController {
  constructor(
    host: ReactiveControllerHost,
    private readonly name: string,
    private readonly onLink: () => void,
  ) {
    host.addController(this);
  }

  handleEvent(): void {
    if (location.hash.startsWith(`#${this.name}=`)) this.onLink();
  }

  hostConnected(): void {
    addEventListener('hashchange', this);
    this.handleEvent();
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this);
  }
}
