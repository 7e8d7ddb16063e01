// A started room's game: its host, and what the room needs to know of it.
import type { FastifyBaseLogger } from 'fastify';
import { Client } from '../../../src/client/client.js';
import type { Action, Game, History } from '../../../src/engine/game.js';
import type { FactionId } from '../../../src/engine/ids.js';
import { gameAt } from '../../../src/engine/line.js';
import { awaited } from '../../../src/engine/view.js';
import type { Fault } from '../../../src/host/context.js';
import { type Host, openHost } from '../../../src/host/host.js';
import { DONE, type HostMessage, type Port, type TableData, type TableRequest } from '../../../src/host/messages.js';
import type { Viewpoint } from '../../../src/host/messages.js';
import { realClock } from '../../../src/host/surroundings.js';
import { play } from '../../../src/machines/play.js';
import type { RoomData, RoomEvent } from '../../../src/online/protocol.js';
import { fileWith } from '../../../src/storage/release.js';
import type { GameStore } from '../storage/game-store.js';
import type { Terms } from './terms.js';

/** In milliseconds: until bots try again after a fault, and until a vote in a live game lapses. */
const BOTS_REST = 5000;
const VOTE_TIME = 120_000;

export interface TableListener {
  changed(): void;
  happened(event: RoomEvent, seat: FactionId): void;
}

/** Whether this very answer is among the latest moves. A client sends a move again if it has lost the reply. */
function wasPlayed(game: Game, action: Action): boolean {
  let link: History | null = game.history;
  while (link && link.move.action?.prompt !== action.prompt) link = link.earlier;
  const again = link?.earlier && !link.move.isAutomatic && play(gameAt(game, link.earlier), action);
  return Boolean(
    again && again.ok && JSON.stringify(again.game.history.move.action) === JSON.stringify(link!.move.action),
  );
}

export class Table {
  trouble: RoomData['trouble'] = null;
  /** When everyone last saw the game change. */
  changedAt = Date.now();
  #host!: Host;
  /** The room knows no more than a spectator does. */
  #spectator!: Client<TableData, TableRequest>;
  #seen?: TableData;
  #timer?: NodeJS.Timeout;

  private constructor(
    private readonly store: GameStore,
    private readonly terms: Terms,
    private readonly log: FastifyBaseLogger,
    private readonly listener: TableListener,
  ) {}

  static async open(store: GameStore, terms: Terms, log: FastifyBaseLogger, listener: TableListener): Promise<Table> {
    const table = new Table(store, terms, log, listener);
    table.#host = await openHost({
      store,
      clock: realClock,
      // The server holds every pack.
      loadPacks: async () => {},
      pace: { delay: terms.botDelay, isPaused: false },
      settings: { voteTime: terms.pace === 'live' ? VOTE_TIME : null },
      onFault: (fault) => table.#report(fault),
    });
    table.#spectator = new Client(
      (receive) => table.#host.connect(null, receive),
      () => table.#follow(),
    );
    table.#follow();
    return table;
  }

  get isOver(): boolean {
    return this.#spectator.data.isOver;
  }

  isBot(seat: FactionId): boolean {
    return seat in this.#spectator.data.bots;
  }

  /** In a secret window that may be anyone. */
  mayBeAwaited(seat: FactionId): boolean {
    const seats = awaited(this.#spectator.view());
    return !this.isOver && !this.isBot(seat) && (seats.length === 0 || seats.includes(seat));
  }

  /** Where one person plays bots, the game rests in a window only if that person can answer. A spectator must not see that. */
  get spectatorsViewpoint(): Viewpoint {
    return this.#spectator.data.people.length > 1 ? null : 'projector';
  }

  connect(viewpoint: Viewpoint, deliver: (message: HostMessage) => void): Port<TableRequest> {
    const actions = new Map<number, Action>();
    const port = this.#host.connect(viewpoint, (message) => {
      if (message.type === 'update') return deliver(message);
      const action = actions.get(message.id);
      actions.delete(message.id);
      const isRefused = action && !message.outcome.ok && message.outcome.refusal;
      deliver(isRefused && wasPlayed(this.store.hosted.game, action) ? { ...message, outcome: DONE } : message);
    });
    return {
      send(request) {
        if (request.type === 'act') actions.set(request.id, request.action);
        port.send(request);
      },
      close: () => port.close(),
    };
  }

  /** Gives a seat to a bot or back to a person, once the room has agreed. Says whether that was stored. */
  async reseat(seat: FactionId, toBot: boolean): Promise<boolean> {
    const { bots } = this.terms;
    const level = typeof bots === 'string' ? bots : (bots[seat] ?? 'medium');
    return (await this.#host.reseat(seat, toBot ? level : null)).ok;
  }

  /** An ordinary game file. */
  async export(): Promise<string> {
    await this.store.readHistory();
    const { game, label } = this.store.hosted;
    return fileWith(game, { table: { ...label, asking: undefined } });
  }

  /** A move that is being played is stored and answered first. */
  async close(): Promise<void> {
    clearTimeout(this.#timer);
    this.#host.setPace({ delay: this.terms.botDelay, isPaused: true });
    await this.#host.idle();
    this.#host.stop();
    clearTimeout(this.#timer);
  }

  #follow(): void {
    const [before, now] = [this.#seen, this.#spectator?.data];
    this.#seen = now;
    if (!before || !now || before === now) return;
    if (before.view !== now.view) [this.changedAt, this.trouble] = [Date.now(), null];
    const { vote } = now;
    if (vote?.outcome === 'done' && before.vote?.outcome !== 'done' && vote.deed !== 'take-over')
      this.listener.happened(vote.deed === 'undo' ? 'restored' : 'took-back', vote.agreed[0]!);
    for (const seat of now.people.filter((each) => each in before.bots !== each in now.bots))
      this.listener.happened(seat in now.bots ? 'to-bot' : 'from-bot', seat);
    this.listener.changed();
  }

  /** The log gets the error and the kind of question, and nothing that was answered. */
  #report({ action, error }: Fault): void {
    this.log.error({ err: error, question: String(action?.prompt).split('/')[1] }, 'A move failed.');
    // A person is told of their own move's failure, and the others must not learn that it was tried.
    if (action && !this.isBot(action.seat)) return;
    this.trouble = String((error as { code?: unknown })?.code).startsWith('SQLITE') ? 'not-stored' : 'move-failed';
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#host.setPace({ delay: this.terms.botDelay, isPaused: false }), BOTS_REST);
    this.listener.changed();
  }
}
