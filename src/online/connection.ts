// One link's connection to its room. It comes back by itself for as long as the link holds.
import { io, type Socket } from 'socket.io-client';
import { Listeners } from '../client/listeners.js';
import { Seats } from '../client/seats.js';
import type { RoomFailure } from './failures.js';
import { HostPort } from './host-port.js';
import { linkTo, newToken, partsOf } from './links.js';
import { type ClientEvents, type Line, PROTOCOL, type RoomData, type RoomReply, type RoomRequest } from './protocol.js';
import type { ServerEvents } from './protocol.js';

type ForNewLink = Extract<RoomRequest, { type: 'takeSeat' | 'askForSeat' | 'replaceLink' }>;
type WithoutToken<Request> = Request extends unknown ? Omit<Request, 'token'> : never;

/** In milliseconds: the longest wait between two tries, and for a reply. */
const RETRY = 3000;
const TIMEOUT = 20_000;

export class RoomConnection {
  readonly changes = new Listeners();
  /** Each line that is added while this is connected. */
  readonly news = new Listeners<Line>();
  readonly server: string;
  /** `connecting` only until the first try has ended, and while a new link is taken up. */
  status: 'connecting' | 'online' | 'offline' | 'ended' = 'connecting';
  /** Why it has ended, or was last turned away. */
  failure: RoomFailure | null = null;
  room: RoomData | null = null;
  lines: Line[] = [];
  /** In milliseconds: how far the server's clock is ahead of this device's. */
  skew = 0;
  /** The game's client, once there is a game to show. */
  seats: Seats | null = null;

  #token: string;
  /** A token that the server may have taken in this one's place, though its reply was lost. */
  #unconfirmed: string | null = null;
  #isWanted = false;
  #isLoading = false;
  #timer?: ReturnType<typeof setTimeout>;
  readonly #socket: Socket<ServerEvents, ClientEvents>;
  readonly #port = new HostPort((request) => this.#socket.emit('host', request));

  /** It throws if the link is none. `loadPacks` fetches a game's code, and rejects if that fails. */
  constructor(
    link: string,
    private readonly loadPacks: (game: RoomData['game']) => Promise<void> = async () => {},
  ) {
    ({ server: this.server, token: this.#token } = partsOf(link));
    const { origin, pathname } = new URL('socket.io/', this.server);
    const socket = (this.#socket = io(origin, {
      path: pathname,
      transports: ['websocket'],
      forceNew: true,
      autoConnect: false,
      reconnectionDelay: 300,
      reconnectionDelayMax: RETRY,
      timeout: 8000,
      auth: (give) => give({ protocol: PROTOCOL, token: this.#token }),
    }));
    socket.on('room', (room: RoomData) => this.#show(room));
    socket.on('host', (message) => this.#port.receive(message));
    socket.on('ended', (code) => this.#lose(code));
    socket.on('lines', (lines, isWhole) => {
      this.lines = isWhole ? lines : [...this.lines, ...lines];
      if (!isWhole) lines.forEach(this.news.tell);
      this.changes.tell();
    });
    socket.on('disconnect', () => this.#lose());
    socket.on('connect_error', (error) => this.#lose((error as { data?: RoomFailure }).data));
  }

  get link(): string {
    return linkTo(this.server, this.#token);
  }

  /** Whether all that this link shows has arrived. */
  get isReady(): boolean {
    return this.status === 'online' && (this.room!.viewpoint === undefined || Boolean(this.seats?.isReady));
  }

  open(): void {
    this.#isWanted = this.status !== 'ended';
    if (this.#isWanted) this.#socket.connect();
  }

  /** It can be opened again. A move that is on its way is sent then. */
  close(): void {
    this.#isWanted = false;
    clearTimeout(this.#timer);
    this.#socket.disconnect();
  }

  /** Resolves once it is ready, has ended, or has found the server out of reach. */
  settled(): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!this.isReady && (this.status === 'connecting' || this.status === 'online')) return;
        stop();
        resolve();
      };
      const stop = this.changes.add(check);
      check();
    });
  }

  /** It never rejects. */
  async request<More = unknown>(request: RoomRequest): Promise<RoomReply<More>> {
    const offline = { ok: false, code: this.status === 'ended' ? this.failure! : 'offline' } as const;
    // A server listens only once it has shown the room.
    if (this.status !== 'online' || !this.#socket.connected) return offline;
    const reply = this.#socket.timeout(TIMEOUT).emitWithAck('room', request) as Promise<RoomReply<More>>;
    return reply.catch(() => offline);
  }

  /** Makes a request that gives this connection a new link, and goes on under that. */
  async requestLink(request: WithoutToken<ForNewLink>): Promise<RoomReply> {
    // After a lost reply the same token is sent again, which the server takes as done if it has it.
    const token = (this.#unconfirmed ??= newToken());
    const reply = await this.request({ ...request, token });
    if (reply.ok) {
      this.#takeUp(token);
      await this.settled();
    } else if (reply.code !== 'offline' && reply.code !== 'not-stored') this.#unconfirmed = null;
    return reply;
  }

  #takeUp(token: string): void {
    [this.#token, this.#unconfirmed, this.status] = [token, null, 'connecting'];
    this.#isWanted = false;
    this.#socket.disconnect();
    this.open();
    this.changes.tell();
  }

  #show(room: RoomData): void {
    [this.room, this.status, this.failure] = [room, 'online', null];
    if (room.now) this.skew = room.now - Date.now();
    if (room.viewpoint !== undefined && !this.seats && !this.#isLoading) void this.#joinGame(room);
    this.changes.tell();
  }

  async #joinGame({ game, viewpoint }: RoomData): Promise<void> {
    this.#isLoading = true;
    try {
      await this.loadPacks(game);
      this.seats = new Seats((_, ...client) => this.#port.attach(...client), [viewpoint!]);
      this.seats.changes.add(this.changes.tell);
      this.changes.tell();
    } catch {
      // The code comes from the network too, so this is mended as a lost connection is.
      this.#socket.disconnect();
    }
    this.#isLoading = false;
  }

  #lose(refusal?: RoomFailure): void {
    this.#port.lose();
    if (!this.#isWanted) return;
    if (refusal && refusal !== 'too-many-connections' && refusal !== 'not-stored') return this.#end(refusal);
    [this.status, this.failure] = ['offline', refusal ?? this.failure ?? 'offline'];
    // Socket.IO tries again by itself only after a fault of the network.
    clearTimeout(this.#timer);
    if (!this.#socket.active)
      this.#timer = setTimeout(() => this.open(), this.failure === 'offline' ? RETRY / 10 : RETRY);
    this.changes.tell();
  }

  #end(code: RoomFailure): void {
    if (code === 'link-replaced' && this.#unconfirmed) return this.#takeUp(this.#unconfirmed);
    [this.status, this.failure] = ['ended', code];
    this.close();
    this.#port.lose(code);
    this.changes.tell();
  }
}
