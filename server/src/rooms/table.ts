// A started room's game on one node: its host, the store that the host is given, and what is due.
import { type Move, movesOf } from '../../../src/engine/game.js';
import type { FactionId } from '../../../src/engine/ids.js';
import { awaited, isShownTo } from '../../../src/engine/view.js';
import type { LogEntry } from '../../../src/engine/words/facts.js';
import type { Fault } from '../../../src/host/context.js';
import { isNoticedBy } from '../../../src/host/happenings.js';
import { type Host, openHost } from '../../../src/host/host.js';
import type { Port, TableRequest, Viewpoint } from '../../../src/host/messages.js';
import { type HostedGame, realClock } from '../../../src/host/surroundings.js';
import type { RoomData, RoomEvent } from '../../../src/online/protocol.js';
import { fileWith } from '../../../src/storage/release.js';
import { StoreError } from '../storage/database.js';
import { GameStore } from '../storage/game-store.js';
import { type Agenda, agendaAfter, areBotsAwaited, type Circumstances, dueAtOf, LEASE } from './agenda.js';
import { latePrompts } from './clocks.js';
import type { Services } from './services.js';
import type { RoomState } from './state.js';
import { type Receiver, tablePort } from './table-port.js';
import { firstAsking, levelAt } from './terms.js';

/** In milliseconds: until bots try again after a fault, and until a game whose rule fails is next taken up unasked. */
const BOTS_REST = 5000;
const FAULTY_REST = 600_000;
/** How many entries a person is shown of what they have missed. */
const MOST_MISSED = 600;

export interface TablesRoom {
  id: string;
  state: RoomState;
  changed(): void;
  happened(event: RoomEvent, seat: FactionId): void;
}

function eventsBetween(before: Required<HostedGame>, after: Required<HostedGame>): [RoomEvent, FactionId][] {
  const { vote } = after.interim;
  const isTakenBack = after.game.history.move.number < before.game.history.move.number && vote?.outcome === 'done';
  const reseated = after.label.people.filter((seat) => seat in before.label.bots !== seat in after.label.bots);
  const events = reseated.map((seat): [RoomEvent, FactionId] => [
    seat in after.label.bots ? 'to-bot' : 'from-bot',
    seat,
  ]);
  return isTakenBack ? [['took-back', vote.seat!], ...events] : events;
}

export class Table {
  trouble: RoomData['trouble'] = null;
  readonly #store: GameStore;
  #host?: Host;
  #isRunning = false;
  #isPaused = false;
  #isClosed = false;
  #isInOutage = false;
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly room: TablesRoom,
    private readonly services: Services,
  ) {
    this.#store = new GameStore(services.store.database, room.id);
  }

  async open(): Promise<this> {
    this.#host = await openHost({
      store: {
        load: async () => this.#follow((await this.#store.read()).hosted),
        save: (base, next) => this.#save(base, next as Required<HostedGame>),
        readHistory: () => this.#store.readHistory(),
      },
      clock: realClock,
      // The server holds every pack.
      loadPacks: async () => {},
      think: this.services.think,
      pace: { delay: this.room.state.terms.botDelay, isPaused: true },
      onFault: (fault) => this.#report(fault),
    });
    this.#setPace();
    return this;
  }

  get revision(): number {
    return this.#store.known.revision;
  }

  get agenda(): Agenda {
    return this.#store.known.agenda;
  }

  get people(): FactionId[] {
    return this.#hosted.label.people;
  }

  get lastMove(): number {
    return this.#hosted.game.history.move.number;
  }

  get isOver(): boolean {
    return this.#hosted.game.position.state.result !== null;
  }

  isBot(seat: FactionId): boolean {
    return seat in this.#hosted.label.bots;
  }

  /** On public facts: in a secret window that may be anyone. */
  mayBeAwaited(seat: FactionId): boolean {
    const seats = awaited(this.#hosted.game.position.state);
    return !this.isOver && !this.isBot(seat) && (seats.length === 0 || seats.includes(seat));
  }

  /** Where one person plays bots, the game rests in a window only if that person can answer. A spectator must not see that. */
  get spectatorsViewpoint(): Viewpoint {
    return this.people.length > 1 ? null : 'projector';
  }

  connect(viewpoint: Viewpoint, receiver: Receiver): Port<TableRequest> {
    const connect = this.#host!.connect.bind(null, viewpoint);
    const table = {
      viewpoint,
      connect,
      game: () => this.#hosted.game,
      isInOutage: () => this.#isInOutage,
      isClosed: () => this.#isClosed,
    };
    return tablePort(table, this.services.overload, receiver);
  }

  /** Reads what another node has written. */
  async catchUp(): Promise<void> {
    this.#host!.storeChanged();
    await this.#host!.idle();
  }

  /** While a class is paused, nobody can act and no bot moves. */
  setPaused(isPaused: boolean): void {
    if (isPaused !== this.#isPaused) this.#host!.configure({ isReadOnly: (this.#isPaused = isPaused) });
  }

  /** Gives a seat to a bot or back to a person, once the room has agreed. Says whether that was stored. */
  async reseat(seat: FactionId, toBot: boolean): Promise<boolean> {
    return (
      await this.#host!.command({ type: 'reseat', seat, level: toBot ? levelAt(this.room.state.terms, seat) : null })
    ).ok;
  }

  /** Forgets a seat's orders and its way of being asked. Says whether that was stored. */
  async clear(seat: FactionId): Promise<boolean> {
    const { ok } = await this.#host!.command({ type: 'setOrders', seat });
    return (
      ok && (await this.#host!.command({ type: 'setAsking', seat, asking: firstAsking(this.room.state.terms) })).ok
    );
  }

  /** Does whatever is due, and takes the bots on. It gives the people who are now to be told that they are needed. */
  async attend(): Promise<FactionId[]> {
    const now = Date.now();
    if ((this.agenda.lapsesAt ?? Infinity) <= now) await this.#host!.command({ type: 'lapse' });
    const prompts = latePrompts(this.agenda.clocks, this.#hosted, now);
    const isStuck = prompts.length > 0 && !(await this.#host!.command({ type: 'timeOut', prompts })).ok;
    const told = await this.#takeReminders(now);
    await this.reschedule(this.trouble === 'move-failed' || (isStuck && !this.#isInOutage) ? FAULTY_REST : LEASE / 6);
    return told;
  }

  /** For when something besides the game has changed what is due. */
  async reschedule(rest = 0): Promise<void> {
    const { known } = this.#store;
    const dueAt = dueAtOf(known.hosted, known.agenda, this.#circumstances);
    await this.#store.reschedule(known, dueAt && Math.max(dueAt, Date.now() + rest), this.services.cluster.node);
    this.#setPace();
  }

  /** What a seat may read of the moves after this one. */
  async missedBy(seat: FactionId, move: number): Promise<LogEntry[]> {
    const movesAfter = (): Move[] => movesOf(this.#hosted.game).filter(({ number }) => number > move);
    if ((movesAfter()[0]?.number ?? 0) > move + 1) await this.#store.readHistory();
    return movesAfter()
      .flatMap(({ log }) => log.filter((entry) => isShownTo(entry, seat)))
      .slice(-MOST_MISSED);
  }

  /** An ordinary game file. */
  async export(): Promise<string> {
    await this.#store.readHistory();
    const { game, label } = this.#hosted;
    return fileWith(game, { table: { ...label, asking: undefined, orders: undefined } });
  }

  /** A move that is being played is stored and answered first. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#setPace();
    await this.#host!.idle();
    this.#host!.stop();
    clearTimeout(this.#timer);
  }

  get #hosted(): Required<HostedGame> {
    return this.#store.known.hosted;
  }

  get #circumstances(): Circumstances {
    const { state } = this.room;
    return { state, timing: this.services.config.timing[state.terms.game.pace], now: Date.now() };
  }

  /** The node that made the last open move plays the bots. A secret write leaves them where they are, lest their pace show it. */
  async #save(base: HostedGame, hosted: Required<HostedGame>): Promise<boolean> {
    const [{ known }, { cluster }, circumstances] = [this.#store, this.services, this.#circumstances];
    const before = known.hosted;
    if (base.game !== before.game || base.label !== before.label || base.interim !== before.interim) return false;
    const isOpen =
      isNoticedBy(null, before.game, hosted.game) ||
      before.label.bots !== hosted.label.bots ||
      before.interim.vote !== hosted.interim.vote;
    const agenda = agendaAfter(known, hosted, circumstances);
    const runner = isOpen ? cluster.node : known.runner;
    if (!(await this.#store.write(known, { hosted, agenda, runner, dueAt: dueAtOf(hosted, agenda, circumstances) })))
      return false;
    cluster.announce(this.room.id);
    if (isOpen) this.trouble = null;
    for (const [event, seat] of eventsBetween(before, hosted)) this.room.happened(event, seat);
    this.#follow(hosted);
    return true;
  }

  /** Each is struck off before it is sent, so that no two nodes send it. */
  async #takeReminders(now: number): Promise<FactionId[]> {
    const { known } = this.#store;
    const due = Object.entries(known.agenda.reminders).filter(([, { at }]) => at !== null && at <= now);
    const reminders = {
      ...known.agenda.reminders,
      ...Object.fromEntries(due.map(([seat, { about }]) => [seat, { about, at: null }])),
    };
    const isTaken =
      due.length > 0 && (await this.#store.write(known, { ...known, agenda: { ...known.agenda, reminders } }));
    return isTaken ? due.map(([seat]) => seat as FactionId) : [];
  }

  #follow(hosted: HostedGame): HostedGame {
    if (this.#host) {
      this.#setPace();
      this.room.changed();
    }
    return hosted;
  }

  #setPace(isAfresh = false): void {
    const { node } = this.services.cluster;
    const isRunning = !this.#isClosed && (this.#store.known.runner ?? node) === node;
    if (isRunning === this.#isRunning && !isAfresh) return;
    this.#isRunning = isRunning;
    this.#host!.setPace({ delay: this.room.state.terms.botDelay, isPaused: !isRunning });
  }

  /** The log gets the error and the kind of question, and nothing that was answered. */
  #report({ action, error }: Fault): void {
    const question = action && String(action.prompt).split('/')[1];
    this.services.log.error({ err: error, room: this.room.id, question }, 'A move failed.');
    this.#isInOutage = error instanceof StoreError && error.isOutage;
    // A person is told of their own move's failure, and the others must not learn that it was tried.
    if (action && !this.isBot(action.seat)) return;
    if (areBotsAwaited(this.#hosted)) this.trouble = error instanceof StoreError ? 'not-stored' : 'move-failed';
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), BOTS_REST);
    this.room.changed();
  }

  #retry(): void {
    if (!areBotsAwaited(this.#hosted)) this.trouble = null;
    this.#setPace(true);
    this.room.changed();
  }
}
