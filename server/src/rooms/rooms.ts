// The rooms on one node. One is in memory only while someone is connected to it or something is due, and for a moment after.
import { randomUUID } from 'node:crypto';
import { newToken } from '../../../src/online/links.js';
import type { Invitation } from '../../../src/online/protocol.js';
import { claimDue } from '../storage/game-store.js';
import { derived } from '../tokens.js';
import { LEASE } from './agenda.js';
import { Room } from './room.js';
import type { Services } from './services.js';
import { linkOf, newState, refuse } from './state.js';
import type { Terms } from './terms.js';

/** In milliseconds. A reload, or a phone that changes its network, finds the room as it left it. */
const LINGER = 30_000;
const DAY = 86_400_000;
/** How many games one look takes on. After a long stop, thousands may be due. */
const MOST_CLAIMED = 100;

interface Loaded {
  opening: Promise<Room>;
  room?: Room;
  users: number;
  timer?: NodeJS.Timeout;
}

export class Rooms {
  /** The address under which others reach the server, where it knows one. */
  url: string | null;
  readonly #loaded = new Map<string, Loaded>();

  constructor(readonly services: Services) {
    this.url = services.config.publicUrl;
    services.cluster.onChange = (id) => this.#refresh(id);
  }

  get inMemory(): number {
    return this.#loaded.size;
  }

  invitationOf(invite: string): Invitation {
    return { invite, watch: derived('watch', invite), url: this.url };
  }

  async checkSpace(): Promise<void> {
    const { store, config } = this.services;
    if ((await store.count()) >= config.limits.rooms) refuse('too-many-rooms');
  }

  /** Of two calls with one `id`, only the first makes a room. */
  async create(
    terms: Terms,
    owner = newToken(),
    invite = newToken(),
    id: string = randomUUID(),
  ): Promise<Invitation & { owner: string }> {
    await this.checkSpace();
    const invitation = this.invitationOf(invite);
    const links = [
      linkOf('owner', owner, invite),
      linkOf('invite', invite, invite),
      linkOf('watch', invitation.watch, null),
    ];
    await this.services.store.create(id, newState(terms), links);
    this.services.log.info({ room: id }, 'A room was made.');
    return { ...invitation, owner };
  }

  /** Each call needs its `release`, even if it fails. */
  use(id: string): Promise<Room> {
    const loaded = this.#loaded.get(id) ?? { opening: this.#load(id), users: 0 };
    this.#loaded.set(id, loaded);
    clearTimeout(loaded.timer);
    loaded.users++;
    return loaded.opening.then((room) => (loaded.room = room));
  }

  release(id: string): void {
    const loaded = this.#loaded.get(id);
    if (!loaded || --loaded.users > 0) return;
    loaded.timer = setTimeout(() => this.#unload(id), LINGER).unref();
    loaded.opening.catch(() => this.#unload(id));
  }

  /** For a room that has been written to by other means than its `Room`. */
  changed(id: string): void {
    this.services.cluster.announce(id);
    this.#refresh(id);
  }

  /** With its game, its names and its chat. */
  async delete(id: string): Promise<void> {
    await this.services.store.delete(id);
    this.changed(id);
    this.services.log.info({ room: id }, 'A room was deleted.');
  }

  /** Finds the changes whose announcement was lost. */
  async poll(): Promise<void> {
    const rooms = [...this.#loaded.values()].flatMap(({ room }) => room ?? []);
    const latest = await this.services.store.revisions(rooms.map(({ id }) => id));
    for (const room of rooms) {
      if (room.isBehind(latest.get(room.id))) room.refresh();
      if (latest.has(room.id)) room.tick();
    }
  }

  /** Bots' turns that no node is playing, deadlines and notices. One room that fails holds up no other. */
  async attendToDue(now = Date.now()): Promise<void> {
    const { store, log } = this.services;
    const attend = (id: string): Promise<void> =>
      this.use(id)
        .then((room) => room.attend())
        .catch((err: unknown) => log.error({ err, room: id }, 'What was due could not be done.'))
        .finally(() => this.release(id));
    await Promise.all((await claimDue(store.database, now, now + LEASE, MOST_CLAIMED)).map(attend));
  }

  /** Deletes the rooms that have rested too long, except those that someone is in. */
  async expire(now = Date.now()): Promise<void> {
    const { store, config, cluster } = this.services;
    const { unstarted, started } = config.expiry;
    const ids = await store.restingSince(now - unstarted * DAY, false);
    for (const id of started < Infinity ? ids.concat(await store.restingSince(now - started * DAY, true)) : ids) {
      const isUsedElsewhere = (await store.room(id))?.state.members.some(({ nodes }) =>
        nodes.some((node) => cluster.isAlive(node)),
      );
      if (!this.#loaded.get(id)?.users && !isUsedElsewhere) await this.delete(id);
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#loaded.keys()].map((id) => this.#unload(id)));
  }

  #refresh(id: string): void {
    this.#loaded.get(id)?.opening.then(
      (room) => room.refresh(),
      () => {},
    );
  }

  async #load(id: string): Promise<Room> {
    return new Room((await this.services.store.room(id)) ?? refuse('link-unknown'), this.services).open();
  }

  async #unload(id: string): Promise<void> {
    const loaded = this.#loaded.get(id);
    this.#loaded.delete(id);
    clearTimeout(loaded?.timer);
    await (await loaded?.opening.catch(() => null))?.close();
  }
}
