// The people of the benchmark: six sockets in each room, and moves sent at a steady rate whether or not the server keeps up.
import { setTimeout as sleep } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import type { Action } from '../../../src/engine/game.js';
import type { HostMessage } from '../../../src/host/messages.js';
import { PROTOCOL } from '../../../src/online/protocol.js';
import type { LiveRoom } from './rooms.js';

export interface Run {
  /** For each move that was played: the milliseconds from when it was due to be sent until the last of the six seats had it. */
  times: number[];
  /** How many the server refused as too many. */
  refused: number;
  seconds: number;
}

class Table {
  isBusy = false;
  readonly #sockets = new Map<string, Socket>();
  #hear: (seat: string, message: HostMessage) => void = () => {};

  constructor(readonly room: LiveRoom) {}

  connect(url: string): Promise<unknown> {
    const connections = Object.entries(this.room.tokens).map(([seat, token]) => {
      const socket = io(url, {
        transports: ['websocket'],
        forceNew: true,
        reconnection: false,
        auth: { protocol: PROTOCOL, token },
      });
      this.#sockets.set(
        seat,
        socket.on('host', (message) => this.#hear(seat, message)),
      );
      return new Promise((resolve, reject) => socket.once('host', resolve).once('connect_error', reject));
    });
    return Promise.all(connections);
  }

  /** Says whether the move was played. */
  play(action: Action): Promise<boolean> {
    const awaited = new Set([...this.#sockets.keys(), 'reply']);
    return new Promise((resolve, reject) => {
      this.#hear = (seat, message) => {
        if (message.type === 'reply' && !message.outcome.ok)
          return String(message.outcome.notice?.code) === 'busy'
            ? resolve(false)
            : reject(new Error(JSON.stringify(message)));
        awaited.delete(message.type === 'reply' ? 'reply' : seat);
        if (awaited.size === 0) resolve(true);
      };
      this.#sockets.get(action.seat)!.emit('host', { type: 'act', id: this.room.actions.length, action });
    });
  }

  close(): void {
    for (const socket of this.#sockets.values()) socket.disconnect();
  }
}

export class Crowd {
  readonly #tables: Table[];
  #next = 0;

  constructor(rooms: LiveRoom[]) {
    this.#tables = rooms.map((room) => new Table(room));
  }

  async connect(url: string): Promise<void> {
    for (let at = 0; at < this.#tables.length; at += 5)
      await Promise.all(this.#tables.slice(at, at + 5).map((table) => table.connect(url)));
  }

  close(): void {
    for (const table of this.#tables) table.close();
  }

  /** A room has one move on its way at a time. If all are waiting, the wait for a free one counts too. */
  async run(rate: number, seconds: number): Promise<Run> {
    const [times, moves, start] = [[] as number[], [] as Promise<void>[], performance.now()];
    let refused = 0;
    const move = async (table: Table, due: number): Promise<void> => {
      table.isBusy = true;
      if (await table.play(table.room.actions[0]!)) {
        table.room.actions.shift();
        times.push(performance.now() - due);
      } else refused++;
      table.isBusy = false;
    };
    while (performance.now() - start < seconds * 1000) {
      const due = start + (moves.length * 1000) / rate;
      const table = due <= performance.now() && this.#freeTable();
      if (table) moves.push(move(table, due));
      else await sleep(Math.max(1, due - performance.now()));
    }
    await Promise.all(moves);
    return { times, refused, seconds: (performance.now() - start) / 1000 };
  }

  #freeTable(): Table | undefined {
    for (let tries = 0; tries < this.#tables.length; tries++) {
      const table = this.#tables[this.#next++ % this.#tables.length]!;
      if (!table.isBusy && table.room.actions.length > 0) return table;
    }
  }
}
