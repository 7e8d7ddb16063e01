// The server's HTTP side: making rooms, their status, classes, the health check and the demo.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import cors from '@fastify/cors';
import files from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { LONGEST_CLASS_REQUEST } from '../../src/online/class-protocol.js';
import { RoomError, type RoomFailure } from '../../src/online/failures.js';
import type { Classes } from './classes/classes.js';
import {
  addressOf,
  checked,
  checkOrigin,
  checkProtocol,
  type Limiter,
  limiter,
  messageLimiter,
  refusalOf,
} from './guards.js';
import type { Rooms } from './rooms/rooms.js';
import { statusByLink } from './rooms/status.js';
import { termsOf } from './rooms/terms.js';
import { classRequest, statusRequest } from './schemas.js';

const STATUS: Partial<Record<RoomFailure, number>> = {
  origin: 403,
  'too-large': 413,
  'too-fast': 429,
  'too-many-rooms': 429,
  'not-stored': 503,
};

/** The demo's first page offers rooms only where it is told of a server. */
async function serveDemo(app: FastifyInstance, root: string): Promise<void> {
  const page = (): string =>
    readFileSync(join(root, 'index.html'), 'utf8').replace('<dune-table ', '<dune-table server="." ');
  if (!existsSync(root)) {
    app.get('/', async (_, reply) => reply.code(404).send('The demo has not been built. Rooms work without it.'));
    return;
  }
  await app.register(files, { root, index: false });
  for (const path of ['/', '/index.html'])
    app.get(path, async (_, reply) =>
      reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache').send(page()),
    );
}

export async function serveHttp(
  app: FastifyInstance,
  rooms: Rooms,
  classes: Classes,
  limitRooms: Limiter,
  site: string,
): Promise<void> {
  const { config, store } = rooms.services;
  const limitRequests = messageLimiter(config);
  const limitCodes = limiter(config.limits['wrong-codes-per-minute'], 60, 'too-fast');
  async function guard({ raw, body }: FastifyRequest): Promise<void> {
    checkOrigin(raw, config);
    await limitRequests(addressOf(raw, config));
    checkProtocol(body);
  }

  // Any page may read a reply, so that one which is not allowed can say why. No reply depends on a cookie.
  await app.register(cors, { origin: '*' });
  app.addHook(
    'onSend',
    async (_, reply) => void reply.headers({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'no-referrer' }),
  );
  app.setErrorHandler(async (error: { statusCode?: number }, _, reply) => {
    const status = error.statusCode ?? 500;
    // Fastify's own words for a bad body may quote it.
    const refusal = refusalOf(
      status < 500 ? new RoomError(status === 413 ? 'too-large' : 'malformed') : error,
      app.log,
    );
    return reply.code(STATUS[refusal.code] ?? 400).send(refusal);
  });
  app.setNotFoundHandler(async (_, reply) => reply.code(404).send('There is nothing here.'));

  app.get('/health', async () => {
    await sql`SELECT 1 FROM rooms LIMIT 1`.execute(store.database);
    return { ok: true };
  });
  app.post('/rooms', { preHandler: guard }, async ({ raw, body }) => {
    const terms = termsOf((body as { options?: unknown }).options);
    await limitRooms(addressOf(raw, config));
    return { ok: true, ...(await rooms.create(terms)) };
  });
  app.post('/rooms/status', { preHandler: guard }, async ({ body }) => {
    const { tokens } = checked(statusRequest, body);
    return { ok: true, rooms: await Promise.all(tokens.map((token) => statusByLink(store, token))) };
  });
  app.post('/classes', { preHandler: guard, bodyLimit: LONGEST_CLASS_REQUEST }, async ({ raw, body }) => {
    const { request: given, file } = body as { request?: unknown; file?: unknown };
    const [request, address] = [checked(classRequest, given), addressOf(raw, config)];
    if (request.type === 'teach') return { ok: true, ...(await classes.teach(request.token, request.request)) };
    if (request.type === 'create') {
      await limitRooms(address);
      return { ok: true, ...(await classes.create(request.options, typeof file === 'string' ? file : undefined)) };
    }
    const refund = await limitCodes(address);
    const about = await classes.about(request.code);
    refund();
    return {
      ok: true,
      ...(request.type === 'join' ? await classes.join(request.code, request.name, request.token) : about),
    };
  });
  await serveDemo(app, site);
}
