// A server of the test's own on loopback, with a database in a new folder, and ways to visit it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { io } from 'socket.io-client';
import { expect, inject, onTestFinished } from 'vitest';
import { newDatabase } from '../../scripts/server/postgres.js';
import { readArguments } from '../../server/src/config.js';
import { startServer } from '../../server/src/server.js';
import { openDatabase } from '../../server/src/storage/database.js';
import { createRoom, joinRoom } from '../../src/online.js';
import { RoomConnection } from '../../src/online/connection.js';
import { partsOf } from '../../src/online/links.js';
import { PROTOCOL } from '../../src/online/protocol.js';

export const eventually = <Value>(look: () => Value) => expect.poll(look, { timeout: 20_000, interval: 5 });

/** `npm run test:postgres` gives the address of a server, and the same tests then run on that. */
export const POSTGRES = inject('postgres') as string | undefined;

export async function serving(...args: string[]) {
  const data = mkdtempSync(join(tmpdir(), 'dune-server-'));
  const isPlaced = args.includes('--database') || args.includes('--data');
  const where = isPlaced ? [] : POSTGRES ? ['--database', await newDatabase(POSTGRES)] : ['--data', data];
  const logged: string[] = [];
  const stream = new Writable({ write: (line, _, done) => (logged.push(String(line)), done()) });
  const configAt = (port: string) => readArguments(['--port', port, ...where, ...args]).config;
  const start = (port: string) => startServer(configAt(port), { site: join(data, 'site'), logger: { stream } });
  const first = await start('0');
  const server = {
    url: first.url,
    data,
    config: configAt('0'),
    logged,
    running: first as typeof first | null,
    async stop() {
      await server.running?.close();
      server.running = null;
    },
    async restart() {
      await server.stop();
      server.running = await start(new URL(first.url).port);
    },
  };
  onTestFinished(() => server.stop().finally(() => rmSync(data, { recursive: true })));
  return server;
}

export async function emptyDatabase(url = POSTGRES) {
  const data = mkdtempSync(join(tmpdir(), 'dune-store-'));
  const database = await openDatabase({ data, database: url && (await newDatabase(url)) });
  onTestFinished(() => database.destroy().finally(() => rmSync(data, { recursive: true })));
  return database;
}

export async function sit(link: string, who = {}) {
  const seat = await joinRoom(link, who);
  onTestFinished(() => seat.close());
  return seat;
}

/** The connection that the elements use, with all that a room offers. */
export async function visit(link: string) {
  const connection = new RoomConnection(link);
  onTestFinished(() => connection.close());
  connection.open();
  await connection.settled();
  return connection;
}

/** A bare socket, which sends whatever it is told to and keeps every frame that it gets. */
export function wire(link: string, options = {}) {
  const { server, token } = partsOf(link);
  const socket = io(server, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    auth: { protocol: PROTOCOL, token },
    ...options,
  });
  onTestFinished(() => void socket.disconnect());
  const frames: string[] = [];
  socket.io.engine.on('data', (frame) => frames.push(String(frame)));
  const admitted = new Promise((resolve) => {
    socket.once('room', () => resolve(true));
    socket.once('ended', resolve);
    socket.once('connect_error', (error) => resolve(error.data));
  });
  const host = (request) =>
    new Promise((resolve) => {
      socket.on(
        'host',
        (message) => message.type === 'reply' && message.id === (request?.id ?? 0) && resolve(message.outcome),
      );
      socket.emit('host', request);
    });
  return { socket, frames, admitted, host, room: (request) => socket.emitWithAck('room', request) };
}

export const AUCTION = { turn: 2, storm: 1, phase: 'bidding', factions: { guild: { spice: 9 }, fremen: { spice: 9 } } };

/** A started room with these people, each on a connection of their own. */
export async function seated(server, options = {}, people = ['guild', 'fremen']) {
  const links = await createRoom(server.url, {
    factions: people,
    people,
    seed: 1,
    botDelay: 0,
    position: AUCTION,
    ...options,
  });
  const seats = {};
  for (const seat of people) {
    seats[seat] = await visit(links.invite);
    expect(await seats[seat].requestLink({ type: 'takeSeat', seat, name: `${seat}’s player` })).toEqual({ ok: true });
  }
  await eventually(() => people.every((seat) => seats[seat].seats?.isReady)).toBe(true);
  return { ...links, ...seats };
}

export const promptOf = ({ seats, room }: RoomConnection, kind: string) =>
  seats!.prompts(room!.seat).find((each) => each.kind === kind);

export async function answer(connection: RoomConnection, kind: string, given?: object) {
  await eventually(() => promptOf(connection, kind)).toBeTruthy();
  const { seat, id, default: usual } = promptOf(connection, kind)!;
  return connection.seats!.play({ seat, prompt: id, answer: { ...(given ?? usual) } });
}

export const bid = (amount: number) => ({ do: 'bid', amount });

export const topBid = ({ seats }: RoomConnection) => seats!.view().auction?.top?.amount;
