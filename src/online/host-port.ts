// The way to a room's host over a connection that comes and goes. Its client sees one unbroken stream.
import { applied, differenceOf } from '../engine/difference.js';
import type { LogEntry } from '../engine/words/facts.js';
import type { ClientEnd, Failure, HostMessage, LogPatch, Outcome, Port, Shown } from '../host/messages.js';
import type { TableRequest, Update, Wants } from '../host/messages.js';
import type { RoomFailure } from './failures.js';
import { LONGEST } from './protocol.js';

type Request = TableRequest & { id: number };

/** The host's words for these are those of a page, where a failed save does not stop a move. */
const IN_A_ROOM: Partial<Record<string, RoomFailure>> = {
  'storage-lost': 'not-stored',
  'rule-fault': 'move-failed',
  'not-possible': 'not-now',
};

const failure = (code: RoomFailure): Outcome => ({ ok: false, notice: { code } as unknown as Failure });

/** Keeps the entries that the client has, so that it can tell which are news. */
function patchOnto(known: LogEntry[], log: LogEntry[]): LogPatch {
  const [old, fresh] = [known, log].map((entries) => entries.map((entry) => JSON.stringify(entry))) as [
    string[],
    string[],
  ];
  const continues = (start: number): boolean => old.slice(start).every((entry, at) => entry === fresh[at]);
  const start = [...old.keys()].find(continues);
  return start === undefined ? log : [[start, old.length], ...log.slice(old.length - start)];
}

const isFirst = (message: HostMessage): message is Update => message.type === 'update' && message.sequence === 1;

/** A new connection starts from nothing. This is the same update from what the client already has. */
const resumed = (first: Update, { data, log }: Shown<object>): Update => ({
  ...first,
  changes: differenceOf(data, applied({}, first.changes)),
  log: patchOnto(log, (first.log ?? []) as LogEntry[]),
});

export class HostPort implements Port<TableRequest> {
  #wants: Partial<Wants> = {};
  readonly #unanswered = new Map<number, Request>();
  /** Messages wait here until the game's packs have arrived, and it has a client. */
  #inbox: HostMessage[] = [];
  #deliver = (message: HostMessage): void => void this.#inbox.push(message);
  #isLive = false;

  constructor(private readonly emit: (request: Request) => void) {}

  attach(...[receive, shown]: ClientEnd): this {
    this.#deliver = (message) => receive(isFirst(message) ? resumed(message, shown()) : message);
    this.#inbox.splice(0).forEach(this.#deliver);
    return this;
  }

  /** A move waits for the connection. Anything else would be about a game that has changed by then. */
  send(request: Request): void {
    if (new Blob([JSON.stringify(request)]).size > LONGEST.message - 100)
      return this.#answer(request.id, failure('too-large'));
    if (request.type === 'want') this.#wants = { ...this.#wants, ...request };
    if (!this.#isLive && request.type !== 'act') return this.#answer(request.id, failure('offline'));
    this.#unanswered.set(request.id, request);
    if (this.#isLive) this.emit(request);
  }

  close(): void {}

  /** With a code, the connection will not come back. */
  lose(code?: RoomFailure): void {
    this.#isLive = false;
    for (const { id, type } of [...this.#unanswered.values()])
      if (code || type !== 'act') this.#answer(id, failure(code ?? 'offline'));
  }

  receive(message: HostMessage): void {
    if (message.type === 'reply') {
      const code = !message.outcome.ok && IN_A_ROOM[message.outcome.notice?.code ?? ''];
      return this.#answer(message.id, code ? failure(code) : message.outcome);
    }
    if (isFirst(message)) this.#begin();
    this.#deliver(message);
  }

  /** The server plays a move that it is sent again only once, and gives the same reply. */
  #begin(): void {
    this.#isLive = true;
    if (Object.keys(this.#wants).length > 0) this.emit({ ...this.#wants, type: 'want', id: 0 });
    for (const request of this.#unanswered.values()) this.emit(request);
  }

  #answer(id: number, outcome: Outcome): void {
    this.#unanswered.delete(id);
    this.#deliver({ type: 'reply', id, outcome });
  }
}
