// A room that someone is connected to. It changes one step at a time, and shows a change only once that is stored.
import type { FastifyBaseLogger } from 'fastify';
import type { FactionId } from '../../../src/engine/ids.js';
import type { RoomEvent } from '../../../src/online/protocol.js';
import type { Timing } from '../limits.js';
import { GameStore } from '../storage/game-store.js';
import type { RoomStore } from '../storage/room-store.js';
import { type Presence, settledHandover } from './handover.js';
import { type Edit, eventOf, memberOf, type Person, type RoomState, withMember } from './state.js';
import { Table } from './table.js';
import type { Visitor } from './visitor.js';

/** In milliseconds: how often absences and notices are looked at. */
const TICK = 1000;

export class Room {
  readonly visitors = new Set<Visitor>();
  table: Table | null = null;
  #steps: Promise<unknown> = Promise.resolve();
  readonly #openedAt = Date.now();
  #ticker?: NodeJS.Timeout;
  #isClosed = false;

  constructor(
    readonly id: string,
    public state: RoomState,
    private readonly store: RoomStore,
    private readonly timing: Timing,
    private readonly log: FastifyBaseLogger,
  ) {}

  async open(): Promise<this> {
    if (this.state.isStarted) await this.#openTable();
    this.#ticker = setInterval(() => this.#inBackground(() => this.#tick()), TICK);
    return this;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#ticker);
    await this.table?.close();
    await this.#steps;
  }

  /** Runs a step after those before it. */
  inTurn<Value>(step: () => Promise<Value>): Promise<Value> {
    const done = this.#steps.then(step);
    this.#steps = done.catch(() => {});
    return done;
  }

  /** It is for use in a step. */
  async enter(visitor: Visitor): Promise<void> {
    await this.tellAll(visitor);
    const member = memberOf(this.state, visitor);
    if (member?.leftAt) await this.#notePresence(member, null);
    this.visitors.add(visitor);
    this.#show();
  }

  leave(visitor: Visitor): void {
    this.#inBackground(async () => {
      this.visitors.delete(visitor);
      visitor.leaveGame();
      const member = memberOf(this.state, visitor);
      // Those whom a stopping server sends away have not left.
      if (member && !this.#isConnected(member) && !this.#isClosed) await this.#notePresence(member, Date.now());
      this.#show();
    });
  }

  /** Sends a visitor the latest lines, in place of any that it has. */
  async tellAll(visitor: Visitor): Promise<void> {
    visitor.tell(this.state, await this.store.lines(this.id, memberOf(this.state, visitor)?.id ?? null), true);
  }

  /** It is for use in a step. */
  async commit(edit: Edit): Promise<void> {
    await this.store.commit(this.id, edit);
    // Whoever has just got a seat, or kept it, has the whole absence to answer in.
    if (this.state.handover && !edit.state.handover) this.table!.changedAt = Date.now();
    this.state = edit.state;
    for (const visitor of this.visitors) {
      const { member, ended } = visitor.link;
      if (ended) continue;
      if (member === edit.ended?.member) visitor.end(edit.ended.why);
      else if (member === edit.seated) {
        visitor.link = { ...visitor.link, role: 'seat' };
        await this.tellAll(visitor);
      } else visitor.tell(this.state, edit.lines ?? []);
    }
    if (edit.dealt) await this.#openTable();
    this.#show();
  }

  get presence(): Presence {
    const [now, { table }] = [Date.now(), this];
    const isLongAgo = (time: number): boolean => now - time >= this.timing.absence * 1000;
    const isGone = (member: Person): boolean =>
      !this.#isConnected(member) && isLongAgo(member.leftAt ?? this.#openedAt);
    const isBot = (seat: FactionId): boolean => Boolean(table?.isBot(seat));
    return {
      now,
      isBot,
      isAbsent: (member) =>
        table !== null &&
        !table.isOver &&
        (isGone(member) || (table.mayBeAwaited(member.seat) && isLongAgo(table.changedAt))),
      mayVote: (member) => !isGone(member) && !isBot(member.seat),
    };
  }

  #isConnected({ id }: Person): boolean {
    return [...this.visitors].some(({ link }) => link.member === id && link.role === 'seat');
  }

  /** It holds in memory even if it cannot be stored, since a full disk is no reason to turn a person away. */
  async #notePresence({ id }: Person, leftAt: number | null): Promise<void> {
    this.state = withMember(this.state, id, { leftAt });
    await this.store.commit(this.id, { state: this.state, isQuiet: true }).catch((error) => this.#report(error));
  }

  async #openTable(): Promise<void> {
    this.table = await Table.open(new GameStore(this.store.database, this.id), this.state.terms, this.log, {
      changed: () => this.#show(),
      happened: (event, seat) => this.#record(event, seat),
    });
  }

  #record(event: RoomEvent, seat: FactionId): void {
    this.#inBackground(() => {
      const member = this.state.members.find((each) => each.seat === seat)!;
      return this.commit({ state: this.state, lines: [eventOf(event, member)] });
    });
  }

  async #tick(): Promise<void> {
    // The command line may have deleted it.
    if (!this.#isClosed && !(await this.store.state(this.id)))
      return this.visitors.forEach((each) => each.end('link-unknown'));
    const edit = !this.#isClosed && settledHandover(this.state, this.timing, Date.now());
    if (!edit) return this.#show();
    const { seat } = this.state.handover!;
    // A newcomer takes the seat from its bot too. If the game cannot be told, the next tick tries again.
    const isReseated = edit.toBot !== undefined || (edit.seated !== undefined && this.table!.isBot(seat));
    if (!isReseated || (await this.table!.reseat(seat, edit.toBot !== undefined))) await this.commit(edit);
  }

  #show(): void {
    const { presence } = this;
    const members = this.state.members.map((member) => {
      const { id, seat, name } = member;
      return { id, seat, name, isConnected: this.#isConnected(member), isAbsent: presence.isAbsent(member) };
    });
    for (const visitor of this.visitors)
      if (!visitor.link.ended) visitor.show(this.state, this.table, members, this.timing);
  }

  #inBackground(step: () => Promise<unknown>): void {
    this.inTurn(step).catch((error) => this.#report(error));
  }

  #report(error: unknown): void {
    this.log.error({ err: error }, 'A change to a room failed.');
  }
}
