// One connection to a room, and what it is shown.
import type { Socket } from 'socket.io';
import type { Port, TableRequest, Viewpoint } from '../../../src/host/messages.js';
import type { RoomFailure } from '../../../src/online/failures.js';
import type { ClientEvents, RoomData, ServerEvents } from '../../../src/online/protocol.js';
import type { Link } from '../storage/tables.js';
import { sealed } from '../tokens.js';
import { mayRead } from './chat.js';
import { type Asker, isOwner, memberOf, type RoomState, type StoredLine } from './state.js';
import type { Table } from './table.js';

export type RoomSocket = Socket<ClientEvents, ServerEvents>;

const ROLES = {
  owner: 'guest',
  invite: 'guest',
  seat: 'seat',
  claim: 'claimant',
  watch: 'spectator',
  hands: 'spectator',
} as const;

/** What all visitors are shown alike, besides the room's state. */
export type Shown = Pick<RoomData, 'members' | 'clocks' | 'trouble' | 'absence' | 'notice'>;

export class Visitor implements Asker {
  readonly invite: string | null;
  /** To the game's host, while this visitor is shown the game. */
  port: Port<TableRequest> | null = null;
  #shown = '';

  constructor(
    readonly socket: RoomSocket,
    public link: Link,
    token: string,
  ) {
    this.invite = link.invite && sealed(link.invite, token);
  }

  /** Sends the room only if it has changed for this visitor. */
  show(state: RoomState, table: Table | null, shown: Shown): void {
    const { terms, isStarted, hasRematch } = state;
    const member = memberOf(state, this);
    const viewpoint = table ? (member?.seat ?? this.#onlookersViewpoint(state, table)) : undefined;
    const { askedAt: _, asker: _asker, claimant: _claimant, ...handover } = state.handover ?? {};
    const data: RoomData = {
      role: ROLES[this.link.role],
      seat: member?.seat ?? null,
      isOwner: isOwner(state, this),
      game: terms.game,
      offered: terms.offered,
      people: terms.people,
      isStarted,
      viewpoint,
      handover: state.handover && (handover as RoomData['handover']),
      ...shown,
      // A clock that stops would show the window that this spectator is not shown.
      ...(!member && table?.spectatorsViewpoint === 'projector' && { clocks: {} }),
      muted: member?.muted ?? [],
      hasRematch,
      class: state.class,
    };
    const text = JSON.stringify(data);
    if (text !== this.#shown) this.socket.emit('room', terms.game.clock ? { ...data, now: Date.now() } : data);
    this.#shown = text;
    if (viewpoint === undefined) return;
    const { socket } = this;
    this.port ??= table!.connect(viewpoint, {
      deliver: (message) => socket.emit('host', message),
      drop: () => socket.disconnect(true),
    });
  }

  tell(state: RoomState, lines: StoredLine[], isWhole = false): void {
    const readable = lines.filter((line) => mayRead(memberOf(state, this), line)).map(({ line }) => line);
    if (isWhole || readable.length > 0) this.socket.emit('lines', readable, isWhole);
  }

  leaveGame(): void {
    this.port?.close();
    this.port = null;
  }

  /** The reply to the request that ended it goes out first. */
  end(code: RoomFailure): void {
    if (this.link.ended) return;
    this.link = { ...this.link, ended: code };
    this.leaveGame();
    setImmediate(() => {
      this.socket.emit('ended', code);
      this.socket.disconnect(true);
    });
  }

  #onlookersViewpoint(state: RoomState, table: Table): Viewpoint | undefined {
    if (this.link.role === 'hands') return state.class?.hasOpenHands ? 'teacher' : undefined;
    return this.link.role === 'watch' ? table.spectatorsViewpoint : undefined;
  }
}
