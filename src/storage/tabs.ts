// News between the tabs of one origin, and which of them runs a game's bots. Both are extras: with neither,
// the revision check still lets exactly one of two competing moves through.

export interface TabListener {
  /** Another tab has written or deleted this game. */
  changed(id: string): void;
  leads(isLeading: boolean): void;
}

export class Tabs {
  readonly #name: string;
  readonly #listener: TabListener;
  #channel: BroadcastChannel | null = null;
  #game: string | null = null;
  #mayLead = true;
  #isLeading = false;
  #withdraw: (() => void) | null = null;

  constructor(name: string, listener: TabListener) {
    this.#name = name;
    this.#listener = listener;
  }

  /** Follows one game and, if it may, takes its lead. With `null`, lets go of everything. */
  follow(id: string | null, mayLead: boolean): void {
    if (id === this.#game && mayLead === this.#mayLead) return;
    this.#game = id;
    this.#mayLead = mayLead;
    this.#channel?.close();
    this.#channel = id === null ? null : this.#openChannel();
    this.#channel?.addEventListener('message', ({ data }) => this.#listener.changed(String(data)));
    this.#request(true);
  }

  /** The tab that a person last used leads, so that its pause, speed and open forms are what the bots obey. */
  takeLead(): void {
    if (this.#game !== null && !this.#isLeading) this.#request(true);
  }

  announce(id: string): void {
    const channel = this.#channel ?? this.#openChannel();
    channel?.postMessage(id);
    if (channel !== this.#channel) channel?.close();
  }

  #openChannel(): BroadcastChannel | null {
    try {
      return new BroadcastChannel(this.#name);
    } catch {
      return null;
    }
  }

  #setLeading(isLeading: boolean): void {
    if (isLeading === this.#isLeading) return;
    this.#isLeading = isLeading;
    this.#listener.leads(isLeading);
  }

  #request(steal: boolean): void {
    this.#withdraw?.();
    this.#withdraw = null;
    this.#setLeading(false);
    if (this.#game === null || !this.#mayLead) return;
    // Plain http has no locks. Every tab then runs the bots, and the revision check drops all but one move.
    if (!navigator.locks) return this.#setLeading(true);

    const withdrawal = new AbortController();
    const { signal } = withdrawal;
    this.#withdraw = () => withdrawal.abort();
    navigator.locks
      .request(`${this.#name}/${this.#game}`, steal ? { steal } : { signal }, () => {
        if (signal.aborted) return undefined;
        const held = new Promise((release) => signal.addEventListener('abort', release));
        this.#setLeading(true);
        return held;
      })
      .catch((error: Error) => {
        if (signal.aborted) return;
        // Another tab took the lead: wait for it to close. Any other error means that locks are forbidden here.
        if (error.name === 'AbortError') this.#request(false);
        else this.#setLeading(true);
      });
  }
}
