// All of a server's rooms. One is in memory only while someone is connected to it, and for a moment after.
import { randomUUID } from 'node:crypto';
import type { FastifyBaseLogger } from 'fastify';
import { awaited, prompts } from '../../../src/engine/view.js';
import type { Game } from '../../../src/engine/game.js';
import { newToken } from '../../../src/online/links.js';
import type { Invitation, RoomStatus } from '../../../src/online/protocol.js';
import { VERSION } from '../../../src/storage/release.js';
import type { Config } from '../config.js';
import type { RoomStore } from '../storage/room-store.js';
import { derived } from '../tokens.js';
import { Room } from './room.js';
import { linkOf, refuse, type RoomState } from './state.js';
import type { Terms } from './terms.js';

/** In milliseconds. A reload, or a phone that changes its network, finds the room as it left it. */
const LINGER = 30_000;
const DAY = 86_400_000;

interface Loaded {
  room: Promise<Room>;
  users: number;
  timer?: NodeJS.Timeout;
}

export class Rooms {
  /** The address under which others reach the server, where it knows one. */
  url: string | null;
  readonly #loaded = new Map<string, Loaded>();

  constructor(
    readonly store: RoomStore,
    readonly config: Config,
    private readonly log: FastifyBaseLogger,
  ) {
    this.url = config.publicUrl;
  }

  invitationOf(invite: string): Invitation {
    return { invite, watch: derived('watch', invite), url: this.url };
  }

  async create(terms: Terms, owner = newToken(), invite = newToken()): Promise<Invitation & { owner: string }> {
    if ((await this.store.count()) >= this.config.limits.rooms) refuse('too-many-rooms');
    const [id, invitation] = [randomUUID(), this.invitationOf(invite)];
    const state: RoomState = { terms, isStarted: false, members: [], lastMember: 0, handover: null, hasRematch: false };
    const links = [
      linkOf('owner', owner, invite),
      linkOf('invite', invite, invite),
      linkOf('watch', invitation.watch, null),
    ];
    await this.store.create(id, state, links);
    this.log.info({ room: id }, 'A room was made.');
    return { ...invitation, owner };
  }

  /** Each call needs its `release`, even if it fails. */
  use(id: string): Promise<Room> {
    const loaded = this.#loaded.get(id) ?? { room: this.#load(id), users: 0 };
    this.#loaded.set(id, loaded);
    clearTimeout(loaded.timer);
    loaded.users++;
    return loaded.room;
  }

  release(id: string): void {
    const loaded = this.#loaded.get(id);
    if (!loaded || --loaded.users > 0) return;
    loaded.timer = setTimeout(() => this.#unload(id), LINGER).unref();
    loaded.room.catch(() => this.#unload(id));
  }

  async status(token: string): Promise<RoomStatus | 'waiting' | 'gone'> {
    const link = await this.store.link(token);
    const state = link && !link.ended && (await this.store.state(link.room));
    if (!state) return 'gone';
    const stored = await this.store.position(link.room);
    if (!stored) return 'waiting';
    const table = stored.position.state;
    const seat = state.members.find(({ id }) => id === link.member)?.seat ?? null;
    return {
      turn: table.turn,
      phase: table.phase,
      awaited: awaited(table).map((each) => ({
        seat: each,
        name: state.members.find((member) => member.seat === each)?.name ?? '',
      })),
      // A game of an older version is migrated only when it is opened.
      isAsked: stored.version === VERSION && prompts(stored as unknown as Game, seat).some(({ required }) => required),
      isSeatAskedFor: seat !== null && state.handover?.seat === seat,
    };
  }

  /** With its game, its names and its chat. */
  async delete(id: string): Promise<void> {
    await this.store.delete(id);
    const room = await this.#loaded.get(id)?.room.catch(() => null);
    for (const visitor of room?.visitors ?? []) visitor.end('link-unknown');
    void this.#unload(id);
    this.log.info({ room: id }, 'A room was deleted.');
  }

  /** Deletes the rooms that have rested too long, except those that someone is in. */
  async expire(now = Date.now()): Promise<void> {
    const { unstarted, started } = this.config.expiry;
    const ids = await this.store.restingSince(now - unstarted * DAY, false);
    if (started < Infinity) ids.push(...(await this.store.restingSince(now - started * DAY, true)));
    for (const id of ids) if (!this.#loaded.get(id)?.users) await this.delete(id);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#loaded.keys()].map((id) => this.#unload(id)));
  }

  async #load(id: string): Promise<Room> {
    const state = (await this.store.state(id)) ?? refuse('link-unknown');
    return new Room(id, state, this.store, this.config.timing[state.terms.pace], this.log.child({ room: id })).open();
  }

  async #unload(id: string): Promise<void> {
    const loaded = this.#loaded.get(id);
    this.#loaded.delete(id);
    clearTimeout(loaded?.timer);
    await (await loaded?.room.catch(() => null))?.close();
  }
}
