// The way into a room: one WebSocket for each link that is open.
import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import type { Failure, TableRequest } from '../../src/host/messages.js';
import { type ClientEvents, LONGEST, type ServerEvents } from '../../src/online/protocol.js';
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
import { answer } from './rooms/requests.js';
import type { Room } from './rooms/room.js';
import type { Rooms } from './rooms/rooms.js';
import { refuse } from './rooms/state.js';
import { type RoomSocket, Visitor } from './rooms/visitor.js';
import { greeting, hostRequest, roomRequest } from './schemas.js';

const LOOKING: TableRequest['type'][] = ['want', 'openHistory', 'goTo', 'step', 'closeHistory'];

/** Anyone but a seat only looks. In a class, the teacher says who plays. */
const mayAsk = ({ state }: Room, { link }: Visitor, { type }: TableRequest): boolean =>
  LOOKING.includes(type) || (link.role === 'seat' && !(type === 'reseat' && state.class));

/** `limitRooms` is shared with HTTP, since a rematch makes a room too. */
export function serveSockets(http: HttpServer, rooms: Rooms, limitRooms: Limiter): Server {
  const { config, store, log } = rooms.services;
  const { limits } = config;
  const io = new Server<ClientEvents, ServerEvents>(http, {
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: LONGEST.message,
    // A phone that has gone to sleep shows as away within 20 seconds, and a page learns as soon that it is offline.
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 5000,
  });
  const limitMessages = messageLimiter(config);
  const limitChat = limiter(limits['chat-per-minute'], 60, 'too-fast');
  const byAddress = new Map<string, number>();

  function count(address: string, change: number): void {
    byAddress.set(address, (byAddress.get(address) ?? 0) + change);
    if (byAddress.get(address) === 0) byAddress.delete(address);
  }

  async function admit(socket: RoomSocket): Promise<void> {
    const address = addressOf(socket.request, config);
    checkOrigin(socket.request, config);
    checkProtocol(socket.handshake.auth);
    const { token } = checked(greeting, socket.handshake.auth);
    const isFull = io.sockets.sockets.size >= limits.sockets;
    if (isFull || (byAddress.get(address) ?? 0) >= limits['sockets-per-address']) refuse('too-many-connections');
    const link = (await store.link(token)) ?? refuse('link-unknown');
    if (link.ended) refuse(link.ended);
  }

  /** A crowd of spectators must not keep a player from their seat, so each link's connections are counted apart. */
  async function enter(room: Room, socket: RoomSocket): Promise<Visitor> {
    const { token } = socket.handshake.auth;
    return room.inTurn(async () => {
      // A client that comes from another node must not find an older game here, and its link may have been replaced meanwhile.
      await room.catchUp();
      const link = (await store.link(token)) ?? refuse('link-unknown');
      if (link.ended || link.room !== room.id) refuse(link.ended ?? 'moved');
      if (link.role === 'hands' && !room.state.class?.hasOpenHands) refuse('class-ended');
      const peers = [...room.visitors].filter((visitor) => visitor.link.hash === link.hash);
      if (peers.length >= limits['sockets-per-link']) refuse('too-many-connections');
      const visitor = new Visitor(socket, link, token);
      await room.enter(visitor);
      return visitor;
    });
  }

  function listen(room: Room, visitor: Visitor): void {
    const { socket } = visitor;
    socket.on('host', async (message) => {
      try {
        await limitMessages(socket.id);
        const request = checked(hostRequest, message);
        if (!mayAsk(room, visitor, request)) refuse('not-now');
        (visitor.port ?? refuse('not-now')).send(request);
      } catch (error) {
        const { code, detail } = refusalOf(error, log);
        const id = Number((message as { id?: unknown } | null)?.id) || 0;
        socket.emit('host', {
          type: 'reply',
          id,
          outcome: { ok: false, notice: { code, detail } as unknown as Failure },
        });
      }
    });
    socket.on('room', async (message, reply) => {
      if (typeof reply !== 'function') return;
      try {
        await limitMessages(socket.id);
        const request = checked(roomRequest, message);
        // These write a line, or cost as much.
        if (!['links', 'takeSeat', 'look'].includes(request.type)) await limitChat(visitor.link.hash);
        if (request.type === 'rematch') await limitRooms(addressOf(socket.request, config));
        reply({ ok: true, ...(await room.inTurn(() => answer(rooms, room, visitor, request))) });
      } catch (error) {
        reply(refusalOf(error, log));
      }
    });
  }

  async function serve(socket: RoomSocket): Promise<void> {
    const address = addressOf(socket.request, config);
    const gone = new Promise((resolve) => socket.once('disconnect', resolve));
    count(address, 1);
    void gone.then(() => count(address, -1));
    const { room: id } = (await store.link(socket.handshake.auth.token)) ?? refuse('link-unknown');
    void gone.then(() => rooms.release(id));
    const room = await rooms.use(id);
    const visitor = await enter(room, socket);
    listen(room, visitor);
    void gone.then(() => room.leave(visitor));
  }

  io.use((socket, next) => {
    const turnAway = (error: unknown): void =>
      next(Object.assign(new Error('Refused.'), { data: refusalOf(error, log).code }));
    admit(socket).then(() => next(), turnAway);
  });
  io.on('connection', (socket) =>
    serve(socket).catch((error: unknown) => {
      socket.emit('ended', refusalOf(error, log).code);
      socket.disconnect(true);
    }),
  );
  return io;
}
