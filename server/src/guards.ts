// What HTTP requests and sockets are both held to: their origin, their version, their shape and their rate.
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import type { FastifyBaseLogger } from 'fastify';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { GenericSchema } from 'valibot';
import { describeFault, read } from '../../src/engine/prompts/reading.js';
import { RoomError, type RoomFailure } from '../../src/online/failures.js';
import { PROTOCOL, type RoomReply } from '../../src/online/protocol.js';
import type { Config } from './config.js';
import { refuse } from './rooms/state.js';

export const isLoopback = (address = ''): boolean => /^(::ffff:)?127\.|^(::1|localhost)$/.test(address);

/** Only a proxy on this machine or a named one is believed, and only about the address that it added itself. */
export function addressOf({ socket: { remoteAddress = '' }, headers }: IncomingMessage, { proxies }: Config): string {
  const forwarded = String(headers['x-forwarded-for'] ?? '')
    .split(',')
    .at(-1)!
    .trim();
  const isProxy = isLoopback(remoteAddress) || proxies.includes(remoteAddress.replace(/^::ffff:/, ''));
  return (isProxy && forwarded) || remoteAddress;
}

/** Any other name could be a stranger's, which a browser has been made to look up as this machine. */
function isOwnName(name: string): boolean {
  const machine = hostname().toLowerCase();
  return isIP(name.replace(/^\[|\]$/g, '')) > 0 || ['localhost', machine, `${machine}.local`].includes(name);
}

/** A program sends no origin. A page must be the server's own, or of a site that has been named. */
export function checkOrigin({ headers: { origin, host } }: IncomingMessage, { publicUrl, origins }: Config): void {
  if (origin === undefined || origins.includes(origin) || (publicUrl && new URL(publicUrl).origin === origin)) return;
  const url = URL.canParse(origin) ? new URL(origin) : null;
  if (!url || url.host !== host || !isOwnName(url.hostname)) refuse('origin');
}

export function checkProtocol(message: unknown): void {
  if ((message as { protocol?: unknown } | null)?.protocol !== PROTOCOL) refuse('protocol');
}

export function checked<Value>(schema: GenericSchema<unknown, Value>, message: unknown): Value {
  const parsed = read(schema, message);
  if ('cause' in parsed) throw new RoomError('malformed', `${describeFault(parsed, 'message')}.`);
  return parsed.output;
}

/** Counts one use by a key, and gives the way to take that back. */
export type Limiter = (key: string) => Promise<() => unknown>;

/** It refuses once there have been so many uses in so many seconds. */
export function limiter(points: number, duration: number, code: RoomFailure): Limiter {
  const uses = new RateLimiterMemory({ points, duration });
  return (key) =>
    uses.consume(key).then(
      () => () => uses.reward(key),
      () => refuse(code),
    );
}

/** A burst may use up this many seconds' messages at once. */
const BURST = 5;

export const messageLimiter = ({ limits }: Config): Limiter =>
  limiter(limits['messages-per-second'] * BURST, BURST, 'too-fast');

/** Anything but a refusal is the database's failure, or a bug. The client is told no more than that. */
export function refusalOf(error: unknown, log: FastifyBaseLogger): Extract<RoomReply, { ok: false }> {
  if (error instanceof RoomError) return { ok: false, code: error.code, detail: error.detail };
  log.error({ err: error }, 'A request failed.');
  return { ok: false, code: 'not-stored' };
}
