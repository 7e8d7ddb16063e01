// One viewer's end of a connection: what it has been shown, and the way to ask for things. It never has the game.
import { applied } from '../engine/difference.js';
import type { FactionId } from '../engine/ids.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import { promptsIn, RECENT_ENTRIES, type View } from '../engine/view.js';
import type { LogEntry } from '../engine/words/facts.js';
import { type Happening, type HostMessage, NOT_POSSIBLE, type Outcome, type Port } from '../host/messages.js';
import type { ClientEnd, Update, ViewerData, ViewerRequest, Wants } from '../host/messages.js';
import { activeIn, type Flow } from '../machines/stepping/flow.js';

export interface LogPage {
  /** The earliest first. */
  entries: LogEntry[];
  hasEarlier: boolean;
}

export class Client<Data extends ViewerData, Request> {
  /** It is empty until the first update. Parts that an update leaves alone stay the same objects. */
  data = {} as Data;
  /** The number of the latest update. */
  sequence = 0;
  #log: LogEntry[] = [];
  /** Views and prompts that have been made since the view last changed. */
  #made = new Map<string, unknown>();
  #wants: Wants = { logLength: RECENT_ENTRIES, flow: false };
  #requests = 0;
  /** The requests that have no reply yet, by number. */
  readonly #pending = new Map<number, { request: Request | ViewerRequest; resolve(outcome: Outcome): void }>();
  #port: Port<Request | ViewerRequest> | null;

  constructor(
    connect: (...client: ClientEnd) => Port<Request | ViewerRequest>,
    /** After each update, and whenever a request begins or ends. */
    private readonly onChange: (happenings: Happening[]) => void,
  ) {
    const receive = (message: HostMessage): void => {
      if (message.type === 'update') return this.#update(message);
      this.#pending.get(message.id)?.resolve(message.outcome);
      this.#pending.delete(message.id);
      this.onChange([]);
    };
    this.#port = connect(receive, () => ({ data: this.data, log: this.#log }));
  }

  /** It never rejects. By the time that it resolves, the view shows whatever the request has changed. */
  request<More = unknown>(request: Request | ViewerRequest): Promise<Outcome<More>> {
    return new Promise((resolve) => {
      if (!this.#port) return resolve(NOT_POSSIBLE);
      const id = ++this.#requests;
      this.#pending.set(id, { request, resolve });
      this.onChange([]);
      this.#port.send({ ...request, id });
    });
  }

  close(): void {
    this.#port?.close();
    this.#port = null;
    for (const { resolve } of this.#pending.values()) resolve(NOT_POSSIBLE);
    this.#pending.clear();
  }

  get pending(): (Request | ViewerRequest)[] {
    return [...this.#pending.values()].map(({ request }) => request);
  }

  /** From a seat whose secrets this viewer has, or with `null` a spectator's. It is the same object until it changes. */
  view(seat = this.data.view.seat): View {
    return this.#once(`view ${seat}`, () => {
      const { view } = this.data;
      const secrets = seat || view.result ? view.secrets : {};
      return { ...view, seat, secrets, log: this.#logOf(seat).slice(-RECENT_ENTRIES) };
    });
  }

  /** The required ones first. Even with open hands, they are made from what that seat alone knows. */
  prompts(seat: FactionId | null): Prompt[] {
    if (!seat || !this.data.actsFor.includes(seat)) return [];
    return this.#once(`prompts ${seat}`, () => promptsIn(this.ownView(seat), seat));
  }

  /** The seat's view with no other seat's secrets. */
  ownView(seat: FactionId): View {
    const view = this.view(seat);
    return { ...view, secrets: { [seat]: view.secrets[seat] } };
  }

  /** The latest entries. If the host has yet to send so many, it is asked, and an update follows. */
  log(seat: FactionId | null, length = RECENT_ENTRIES): LogPage {
    // JSON has no Infinity.
    const logLength = Math.min(length, Number.MAX_SAFE_INTEGER);
    if (logLength > this.#wants.logLength) this.#want({ logLength });
    const log = this.#logOf(seat);
    return { entries: log.slice(-length), hasEarlier: this.data.hasEarlier || log.length > length };
  }

  /** Where the chart stands. The way there costs the host some work, so it is sent only once it has been asked for. */
  flow(): Flow {
    if (!this.#wants.flow) this.#want({ flow: true });
    return this.data.flow ?? { ...activeIn(this.data.view.chart), trail: [] };
  }

  #want(wants: Partial<Wants>): void {
    this.#wants = { ...this.#wants, ...wants };
    void this.request({ type: 'want', ...wants });
  }

  #logOf(seat: FactionId | null): LogEntry[] {
    return seat || this.data.view.result ? this.#log : this.#log.filter(({ audience }) => !audience);
  }

  #once<Value>(key: string, make: () => Value): Value {
    if (!this.#made.has(key)) this.#made.set(key, make());
    return this.#made.get(key) as Value;
  }

  #update({ sequence, changes, log, happenings }: Update): void {
    const before = this.data;
    this.sequence = sequence;
    this.data = applied(before, changes);
    if (log) this.#log = log.flatMap((part) => (Array.isArray(part) ? this.#log.slice(...part) : part));
    if (log || this.data.view !== before.view || this.data.flow !== before.flow) this.#made = new Map();
    this.onChange(happenings);
  }
}
