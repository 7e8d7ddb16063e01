// Puts a server together, and takes it apart again.
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import Fastify, { type FastifyServerOptions, LogController } from 'fastify';
import '../../src/bots/all.js';
import { LONGEST } from '../../src/online/protocol.js';
import type { Config } from './config.js';
import { isLoopback, limiter } from './guards.js';
import { serveHttp } from './http.js';
import { Rooms } from './rooms/rooms.js';
import { serveSockets } from './sockets.js';
import { openDatabase } from './storage/database.js';
import { RoomStore } from './storage/room-store.js';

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

/** `site` is the folder of the built demo. */
export async function startServer(
  config: Config,
  site: string,
  logger: FastifyServerOptions['logger'],
): Promise<RunningServer> {
  const database = await openDatabase(config.data);
  // No request is logged: a proxy or a chat program may have moved a link's token into its path.
  const app = Fastify({
    logger,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: LONGEST.message,
    forceCloseConnections: true,
  });
  const rooms = new Rooms(new RoomStore(database), config, app.log);
  const limitRooms = limiter(config.limits['rooms-per-hour'], HOUR / 1000, 'too-many-rooms');
  await serveHttp(app, rooms, limitRooms, site);
  const io = serveSockets(app.server, rooms, limitRooms, app.log);
  const expire = (): Promise<void> =>
    rooms.expire().catch((err: unknown) => app.log.error({ err }, 'Rooms could not expire.'));
  const expiry = setInterval(expire, HOUR);

  async function close(): Promise<void> {
    clearInterval(expiry);
    io.use((_, next) => next(new Error('The server is stopping.')));
    await rooms.close();
    await io.close();
    await app.close();
    await rooms.close();
    await database.destroy();
  }

  try {
    await app.listen({ port: config.port, host: config.host, listenTextResolver: () => 'The server has started.' });
  } catch (error) {
    await close();
    throw error;
  }
  await expire();
  const { port } = app.server.address() as AddressInfo;
  const outer = addressForOthers(config.host);
  rooms.url ??= outer ? urlOf(outer, port) : null;
  return { url: urlOf(isEverywhere(config.host) ? '127.0.0.1' : config.host, port), rooms, close };
}
