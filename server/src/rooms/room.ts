// A room that is in use on this node. It changes one step at a time, and shows only what the database holds.
import type { FactionId } from '../../../src/engine/ids.js';
import type { RoomEvent } from '../../../src/online/protocol.js';
import type { Timing } from '../limits.js';
import { Overtaken, type Revisions, type StoredRoom } from '../storage/room-store.js';
import { shownClocks } from './clocks.js';
import type { Presence } from './handover.js';
import { forgetDevice } from './notifying.js';
import { type Here, isConnected, presenceIn, settledPresence } from './presence.js';
import { nextSeating } from './reseating.js';
import type { Services } from './services.js';
import { type Edit, eventOf, memberOf, type Person, type RoomState } from './state.js';
import { Table } from './table.js';
import type { Shown, Visitor } from './visitor.js';

/** Each of a room's people may overtake a step once or twice. */
const TRIES = 30;

export class Room {
  readonly visitors = new Set<Visitor>();
  table: Table | null = null;
  #steps: Promise<unknown> = Promise.resolve();
  #isClosed = false;
  #isRefreshDue = false;
  #shown = '';

  constructor(
    private stored: StoredRoom,
    private readonly services: Services,
  ) {}

  get id(): string {
    return this.stored.id;
  }

  get state(): RoomState {
    return this.stored.state;
  }

  get presence(): Presence {
    return presenceIn(this.state, this.table, this.#here, this.#timing);
  }

  async open(): Promise<this> {
    await this.#followTable();
    return this;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#steps;
    await this.table?.close();
    await this.#steps;
  }

  /** Runs a step after those before it. If another node's write overtakes it, it is run again on the room as that now is. */
  inTurn<Value>(step: () => Promise<Value>): Promise<Value> {
    const attempt = (tries: number): Promise<Value> =>
      step().catch(async (error: unknown) => {
        if (!(error instanceof Overtaken) || tries === 1 || !(await this.catchUp())) throw error;
        return attempt(tries - 1);
      });
    const done = this.#steps.then(() => attempt(TRIES));
    this.#steps = done.catch(() => {});
    return done;
  }

  /** It is for use in a step. */
  async enter(visitor: Visitor): Promise<void> {
    await this.tellAll(visitor);
    this.visitors.add(visitor);
    this.#show(true);
    this.#inBackground(() => this.#settlePresence());
  }

  leave(visitor: Visitor): void {
    this.visitors.delete(visitor);
    visitor.leaveGame();
    this.#inBackground(() => this.#settlePresence());
  }

  /** Sends a visitor the latest lines, in place of any that it has. */
  async tellAll(visitor: Visitor): Promise<void> {
    const { id, state } = this;
    visitor.tell(
      state,
      await this.services.store.lines(id, 0, state.lastLine, memberOf(state, visitor)?.id ?? null),
      true,
    );
  }

  /** It is for use in a step. */
  async commit(edit: Edit): Promise<void> {
    const { handover } = this.state;
    await this.services.store.commit([[this.stored, edit]]);
    this.services.cluster.announce(this.id);
    // The edit stands even if this fails, and the next poll shows it.
    await this.catchUp().catch((error) => this.#report(error));
    if (edit.state.handover && !handover) await this.table?.reschedule().catch((error) => this.#report(error));
  }

  isBehind(latest?: Revisions): boolean {
    return (
      !latest || latest.revision > this.stored.revision || (latest.gameRevision ?? 0) > (this.table?.revision ?? 0)
    );
  }

  refresh(): void {
    if (this.#isRefreshDue) return;
    this.#isRefreshDue = true;
    this.#inBackground(() => {
      this.#isRefreshDue = false;
      return this.catchUp();
    });
  }

  /** Shows whatever has been stored since the last look, and says whether the room is still there. It is for use in a step. */
  async catchUp(): Promise<boolean> {
    const latest = await this.services.store.room(this.id);
    if (!latest) {
      for (const visitor of this.visitors) visitor.end('link-unknown');
      return false;
    }
    if (latest.revision > this.stored.revision) await this.#followState(latest);
    await this.#followTable();
    if (this.isBehind(latest)) await this.table!.catchUp();
    this.#show();
    return true;
  }

  /** Once a second: absences grow, notices end, and nodes fall silent. */
  tick(): void {
    this.#inBackground(async () => {
      await this.#settleSeats();
      await this.#settlePresence();
    });
  }

  /** Does what is due, once this node has claimed that. */
  attend(): Promise<void> {
    return this.inTurn(async () => {
      if (this.#isClosed || !(await this.catchUp())) return;
      await this.#settleSeats();
      this.notify(await this.table!.attend());
    });
  }

  /** Sends a notice to those of these people who have asked for one and are not looking. */
  notify(seats: FactionId[]): void {
    const isLooking = (member: Person): boolean => isConnected(member, this.#here) && member.lookedAway === null;
    for (const member of this.state.members.filter((each) => seats.includes(each.seat) && !isLooking(each)))
      for (const device of member.devices)
        void this.services.push.send(device).then((isGone) => {
          if (isGone) this.#inBackground(() => this.commit(forgetDevice(this.state, member.id, device.tag)));
        });
  }

  get #timing(): Timing {
    return this.services.config.timing[this.state.terms.game.pace];
  }

  get #here(): Here {
    const has = ({ id }: Person): boolean =>
      [...this.visitors].some(({ link }) => link.member === id && link.role === 'seat' && !link.ended);
    return { node: this.services.cluster.node, has };
  }

  async #followState(latest: StoredRoom): Promise<void> {
    const [{ store }, before, visitors] = [this.services, this.state, [...this.visitors]];
    const links = await store.links([...new Set(visitors.map(({ link }) => link.hash))]);
    const { lastLine } = latest.state;
    const lines = lastLine > before.lastLine ? await store.lines(this.id, before.lastLine, lastLine) : [];
    this.stored = latest;
    for (const visitor of visitors.filter(({ link }) => !link.ended)) {
      const [old, link] = [visitor.link, links.find(({ hash }) => hash === visitor.link.hash)];
      const ended = link
        ? (link.ended ?? (link.room !== old.room || link.member !== old.member ? 'moved' : null))
        : 'link-unknown';
      if (ended || (link!.role === 'hands' && !this.state.class?.hasOpenHands)) {
        visitor.end(ended ?? 'class-ended');
        continue;
      }
      const reader = (state: RoomState): string => String(memberOf(state, visitor)?.muted);
      const was = reader(before);
      visitor.link = link!;
      if (reader(this.state) === was) visitor.tell(this.state, lines);
      else await this.tellAll(visitor);
    }
  }

  async #followTable(): Promise<void> {
    if (!this.state.isStarted || this.#isClosed) return;
    this.table ??= await new Table(this, this.services).open();
    this.table.setPaused(Boolean(this.state.class?.isPaused));
  }

  /** For its table. */
  changed(): void {
    if (this.table) this.#show();
  }

  /** For its table. A class's own lines tell who comes and goes. */
  happened(event: RoomEvent, seat: FactionId): void {
    this.#inBackground(async () => {
      const member = this.state.members.find((each) => each.seat === seat);
      if (member && (event === 'took-back' || !this.state.class))
        await this.commit({ state: this.state, lines: [eventOf(event, member)] });
    });
  }

  /** Those whom a stopping node sends away have not left. */
  async #settlePresence(): Promise<void> {
    const { cluster } = this.services;
    this.#show();
    const settled = (): Edit | null =>
      this.#isClosed
        ? null
        : settledPresence(this.state, this.#here, (node) => cluster.isAlive(node), this.table?.lastMove ?? null);
    const isDoubted = (node: string): boolean => node !== cluster.node && !cluster.isAlive(node);
    // A node that has only just started is not yet known here.
    if (!this.#isClosed && this.state.members.some(({ nodes }) => nodes.some(isDoubted))) await cluster.beat();
    const edit = settled();
    if (edit) await this.commit(edit);
  }

  async #settleSeats(): Promise<void> {
    const step = (): ReturnType<typeof nextSeating> =>
      this.#isClosed || !this.table ? null : nextSeating(this, this.table, this.#timing);
    // A veto or a pupil's move may have reached another node. If the game cannot be told, the next tick tries again.
    while (step() && (await this.catchUp()) && (await step()?.()));
  }

  #show(isForNewcomer = false): void {
    const [{ presence, state, table }, here] = [this, this.#here];
    const shown: Shown = {
      members: state.members.map((member) => {
        const { id, seat, name } = member;
        return { id, seat, name, isConnected: isConnected(member, here), isAbsent: presence.isAbsent(member) };
      }),
      clocks: table ? shownClocks(table.agenda.clocks, table.people, state.terms.game) : {},
      trouble: table?.trouble ?? null,
      ...this.#timing,
    };
    const text = JSON.stringify([this.stored.revision, table !== null, shown]);
    if (text === this.#shown && !isForNewcomer) return;
    this.#shown = text;
    for (const visitor of this.visitors) if (!visitor.link.ended) visitor.show(state, table, shown);
  }

  #inBackground(step: () => Promise<unknown>): void {
    this.inTurn(step).catch((error) => this.#report(error));
  }

  /** A room that has been deleted overtakes every step. */
  #report(error: unknown): void {
    if (!(error instanceof Overtaken))
      this.services.log.error({ err: error, room: this.id }, 'A change to a room failed.');
  }
}
