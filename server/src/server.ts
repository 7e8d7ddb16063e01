// Puts a server together, and takes it apart again.
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import Fastify, { type FastifyServerOptions, LogController } from 'fastify';
import '../../src/packs/at-hand.js';
import { thinkInSlices } from '../../src/host/surroundings.js';
import { LONGEST } from '../../src/online/protocol.js';
import { Classes } from './classes/classes.js';
import { alone, PostgresCluster } from './cluster.js';
import type { Config } from './config.js';
import { isLoopback, limiter } from './guards.js';
import { serveHttp } from './http.js';
import { Overload } from './overload.js';
import { Push } from './push.js';
import { Rooms } from './rooms/rooms.js';
import { serveSockets } from './sockets.js';
import { openDatabase } from './storage/database.js';
import { RoomStore } from './storage/room-store.js';
import { Thinking } from './thinking.js';

const HOUR = 3_600_000;

export interface RunningServer {
  /** Where this machine reaches it. */
  url: string;
  rooms: Rooms;
  /** Moves that are being played are stored and answered first. */
  close(): Promise<void>;
}

const isEverywhere = (host: string): boolean => host === '0.0.0.0' || host === '::';

const urlOf = (host: string, port: number): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;

/** A link to `localhost` would be of no use on a phone. */
function addressForOthers(host: string): string | undefined {
  if (!isEverywhere(host)) return isLoopback(host) ? undefined : host;
  const addresses = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  const outer = addresses
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  // A home's network comes before those of containers and tunnels.
  return outer.find((address) => address.startsWith('192.168.')) ?? outer[0];
}

/** Runs a job again and again, never twice at once. It gives the function that ends that. */
function repeat(job: () => Promise<unknown>, pause: number, onError: (error: unknown) => void): () => Promise<void> {
  const stopped = new AbortController();
  const running = (async () => {
    while (!stopped.signal.aborted) {
      await job().catch(onError);
      await sleep(pause, null, { signal: stopped.signal }).catch(() => {});
    }
  })();
  return () => (stopped.abort(), running);
}

export interface Surroundings {
  /** The folder of the built demo. */
  site: string;
  /** The built thinker.ts. Without it, bots think on the main thread. */
  thinker?: URL;
  logger: FastifyServerOptions['logger'];
}

export async function startServer(config: Config, { site, thinker, logger }: Surroundings): Promise<RunningServer> {
  const database = await openDatabase(config);
  // No request is logged: a proxy or a chat program may have moved a link's token into its path.
  const logController = new LogController({ disableRequestLogging: true });
  const app = Fastify({ logger, logController, bodyLimit: LONGEST.message, forceCloseConnections: true });
  const { log } = app;
  const cluster = config.database ? new PostgresCluster(database, config.database, log) : alone();
  const [overload, thinking] = [new Overload(config.limits['moves-at-once']), thinker && new Thinking(thinker)];
  const [store, push] = [new RoomStore(database), new Push(database, config, log)];
  const rooms = new Rooms({ config, store, cluster, push, overload, think: thinking?.think ?? thinkInSlices, log });
  const classes = new Classes(rooms);
  const limitRooms = limiter(config.limits['rooms-per-hour'], HOUR / 1000, 'too-many-rooms');
  await serveHttp(app, rooms, classes, limitRooms, site);
  const io = serveSockets(app.server, rooms, limitRooms);
  let jobs: (() => Promise<void>)[] = [];

  async function close(): Promise<void> {
    io.use((_, next) => next(new Error('The server is stopping.')));
    await Promise.all(jobs.map((stop) => stop()));
    await rooms.close();
    await io.close();
    await app.close();
    await rooms.close();
    overload.close();
    await Promise.all([thinking?.close(), cluster.close()]);
    await database.destroy();
  }

  try {
    await cluster.beat();
    await app.listen({ port: config.port, host: config.host, listenTextResolver: () => 'The server has started.' });
  } catch (error) {
    await close();
    throw error;
  }
  const expire = (): Promise<void> =>
    rooms.expire().then(() => classes.store.expire(Date.now() - config.expiry.unstarted * 24 * HOUR));
  const report = (err: unknown): void => log.error({ err }, 'The database could not be looked after.');
  jobs = [
    repeat(() => rooms.attendToDue(), 250, report),
    repeat(() => rooms.poll(), 1000, report),
    repeat(() => cluster.beat(), 2000, report),
    repeat(expire, HOUR, report),
  ];
  const { port } = app.server.address() as AddressInfo;
  const outer = addressForOthers(config.host);
  rooms.url ??= outer ? urlOf(outer, port) : null;
  return { url: urlOf(isEverywhere(config.host) ? '127.0.0.1' : config.host, port), rooms, close };
}
