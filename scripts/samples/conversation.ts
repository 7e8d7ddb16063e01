// A talk with a server over a bare socket, so that it depends on none of the client's code.
import { io } from 'socket.io-client';

export type Request = [channel: 'room' | 'host', message: { type: string; id?: number; [field: string]: unknown }];

export interface Conversation {
  greeting: { protocol: number; token: string };
  requests: Request[];
  /** By the name of the event, and under `replies` those of the room. */
  heard: Record<string, unknown[]>;
}

export async function converse(
  url: string,
  greeting: Conversation['greeting'],
  requests: Request[],
): Promise<Conversation> {
  const socket = io(url, { transports: ['websocket'], forceNew: true, reconnection: false, auth: greeting });
  const heard: Conversation['heard'] = { replies: [] };
  socket.onAny((event: string, message: unknown) => (heard[event] ??= []).push(message));
  const fromHost = (isAwaited: (message: Request[1]) => boolean): Promise<unknown> =>
    new Promise((resolve, reject) => {
      socket.on('host', (message) => isAwaited(message) && resolve(message));
      socket.once('connect_error', reject);
    });
  try {
    await fromHost(() => true);
    for (const [channel, message] of requests) {
      if (channel === 'room') heard.replies!.push(await socket.emitWithAck(channel, message));
      else await Promise.all([fromHost(({ id }) => id === message.id), socket.emit(channel, message)]);
    }
    return structuredClone({ greeting, requests, heard });
  } finally {
    socket.disconnect();
  }
}
