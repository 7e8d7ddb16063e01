// What a server is asked without a connection: to make a room, how some rooms stand, and all about a class.
import type { ClassRequest } from './class-protocol.js';
import { RoomError } from './failures.js';
import { type Invitation, PROTOCOL, type RoomOptions, type RoomReply, type RoomStatus } from './protocol.js';

/** In milliseconds. */
const TIMEOUT = 15_000;

async function post<More>(server: string, path: string, body: object): Promise<More> {
  const reply: RoomReply<More> | null = await fetch(new URL(path, server), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ protocol: PROTOCOL, ...body }),
    signal: AbortSignal.timeout(TIMEOUT),
  })
    .then((response) => response.json())
    .catch(() => null);
  if (!reply?.ok) throw new RoomError(reply?.code ?? 'offline', reply?.detail);
  return reply;
}

export const requestRoom = (server: string, options: RoomOptions): Promise<Invitation & { owner: string }> =>
  post(server, 'rooms', { options });

/** For each token: its game's status, `waiting` before the start, or `gone`. */
export async function requestStatus(server: string, tokens: string[]): Promise<(RoomStatus | 'waiting' | 'gone')[]> {
  return (await post<{ rooms: (RoomStatus | 'waiting' | 'gone')[] }>(server, 'rooms/status', { tokens })).rooms;
}

export const requestOfClass = <More = unknown>(server: string, request: ClassRequest, file?: string): Promise<More> =>
  post(server, 'classes', { request, file });
