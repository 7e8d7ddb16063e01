// A table's visit to a room: the connection, and what this device remembers of it.
import type { Seats } from '../../client/seats.js';
import type { FactionId } from '../../engine/ids.js';
import { votersAwaited } from '../../host/voting.js';
import type { LogEntry } from '../../engine/words/facts.js';
import type { Done, Notice } from '../../local/notices.js';
import { RoomConnection } from '../../online/connection.js';
import { RoomError } from '../../online/failures.js';
import { type ClassLink, classLinkIn, linkTo, linkToClass, partsOf } from '../../online/links.js';
import type { Invitation, Line, Member, RoomData, RoomReply, RoomRequest } from '../../online/protocol.js';
import { loadPacks } from '../../loading/load.js';
import { canPlayIn } from '../forms/answering.js';
import type { Shell } from '../table/shell.js';
import type { Words } from '../words/words.js';
import { Additions } from './additions.js';
import { TurnAlert } from './alert.js';
import { say } from './messages.js';
import { summaryOf } from './missed.js';
import { forgetRoom, rememberedRooms, rememberRoom } from './remembered.js';

type Failure = { code: string; detail?: string };

/** The link of a pupil who has just been moved, and is to be told so at the new seat. */
let moved: string | null = null;

/** A quick look at another tab misses too little to be told of. */
const WORTH_TELLING = 3;

/** The seat that this device has taken by an invitation, or else the link itself. */
function linkToOpen(given: string): string {
  const ofClass = classLinkIn(given);
  const link = ofClass ? linkToClass(ofClass) : linkTo(partsOf(given).server, partsOf(given).token);
  return rememberedRooms().find(({ from }) => from === link)?.link ?? link;
}

export class Visit {
  /** For a teacher's page, or a pupil who has yet to join. */
  readonly ofClass: ClassLink | null = null;
  /** `null` if the link is none, or is a class's. */
  readonly connection: RoomConnection | null = null;
  /** Why the last request failed, and the latest line that the person has yet to see. Each can be dismissed. */
  failure: Failure | null = null;
  news: Line | null = null;
  unread = 0;
  isWarned = false;
  /** What happened while the person was not looking, until they dismiss it. */
  missed: LogEntry[] = [];
  /** The links that this visitor may hand on, once they have been fetched. */
  invitation: Invitation | null = null;
  /** The invitation that this device came by. */
  from: string | null = null;
  readonly adds = new Additions(this);
  readonly #alert = new TurnAlert();
  #remembered = '';
  #listenedTo: Seats | null = null;
  #isChatOpen = false;
  #wasLooking: boolean | null = null;

  /** `onLink` hears of the link that a reload should open. */
  constructor(
    given: string,
    private readonly onLink: (link: string) => void,
    readonly update: () => void,
  ) {
    try {
      const link = linkToOpen(given);
      this.ofClass = classLinkIn(link);
      if (this.ofClass) return;
      this.connection = new RoomConnection(link, (game) => loadPacks(game));
      if (moved === link) [this.failure, moved] = [{ code: 'moved' }, null];
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      return;
    }
    this.from = rememberedRooms().find(({ link }) => link === this.connection!.link)?.from ?? null;
    // After the update that made it, since a listener may be told from within a request.
    this.connection.changes.add(() => queueMicrotask(() => this.#changed()));
    this.connection.news.add((line) => this.#hear(line));
  }

  get room(): RoomData | null {
    return this.connection?.room ?? null;
  }

  /** A link that has stopped working shows no more of the game. */
  get seats(): Seats | null {
    return this.connection?.status === 'ended' ? null : (this.connection?.seats ?? null);
  }

  get hasHints(): boolean {
    return Boolean(this.room?.game.hints);
  }

  connect(): void {
    this.connection?.open();
    this.#alert.start();
    document.addEventListener('visibilitychange', this.#look);
  }

  disconnect(): void {
    this.connection?.close();
    this.#alert.stop();
    this.#wasLooking = null;
    document.removeEventListener('visibilitychange', this.#look);
  }

  /** Whether the game waits for this person. A window that passes by itself counts only if they could play in it. */
  get isAsked(): boolean {
    const [seats, seat] = [this.seats?.isReady ? this.seats : null, this.room?.seat ?? null];
    return Boolean(seats?.prompts(seat).some(seats.asking(seat)?.isOnBeat ? canPlayIn : ({ required }) => required));
  }

  /** After each drawing. */
  follow({ words, enter }: Shell): void {
    if (this.connection?.failure === 'moved') return enter((moved = this.connection.link));
    const { seat, handover } = this.room ?? {};
    const isVoting = Boolean(seat && this.seats?.isReady && votersAwaited(this.seats.vote).includes(seat));
    this.#alert.follow(this.isAsked || isVoting || Boolean(seat && handover?.seat === seat), words);
  }

  /** Makes a request, and shows why if it fails. */
  async ask<More = unknown>(request: RoomRequest): Promise<RoomReply<More>> {
    return this.#told(await this.connection!.request<More>(request));
  }

  async askForLink(request: Parameters<RoomConnection['requestLink']>[0]): Promise<RoomReply> {
    return this.#told(await this.connection!.requestLink(request));
  }

  /** The address of a link that is for another device. */
  linkFor(token: string): string {
    return linkTo(this.invitation?.url ?? this.connection!.server, token);
  }

  async export(): Promise<Done<{ text: string }>> {
    const reply = await this.connection?.request<{ text: string }>({ type: 'export' });
    return reply?.ok ? reply : { ok: false, notice: { code: reply?.code ?? 'link-invalid' } as unknown as Notice };
  }

  /** From a link that has ended to the invitation, which must no longer lead here. */
  goBackTo(invitation: string | null, enter: Shell['enter']): void {
    forgetRoom(this.connection!.link);
    enter(invitation);
  }

  setChatOpen(isOpen: boolean): void {
    this.#isChatOpen = isOpen;
    if (isOpen) this.change({ unread: 0, news: null });
  }

  change(changes: Partial<Pick<Visit, 'failure' | 'news' | 'unread' | 'isWarned' | 'missed'>>): void {
    Object.assign(this, changes);
    this.update();
  }

  memberAt(seat: FactionId): Member | undefined {
    return this.room?.members.find((member) => member.seat === seat);
  }

  nameAt(seat: FactionId, words: Words): string | undefined {
    const member = this.memberAt(seat);
    if (!member) return undefined;
    const key = seat === this.room!.seat ? 'online.you' : member.isConnected ? null : 'online.away';
    return key ? say(words, key, { text: member.name }) : member.name;
  }

  #told<Reply extends RoomReply>(reply: Reply): Reply {
    this.change({ failure: reply.ok ? null : reply });
    return reply;
  }

  #hear(line: Line): void {
    const isOwn = line.seat === this.room?.seat;
    if (this.#isChatOpen || ('text' in line && isOwn)) return;
    if ('text' in line) this.unread++;
    // A vote tells of its own outcome, and the waiting room shows who sits where.
    if ('text' in line || !['took-back', 'sat-down', 'left'].includes(line.event)) this.news = line;
  }

  /** The server notes where the game stood when the person looked away, so that any device can show what they missed. */
  readonly #look = async (): Promise<void> => {
    const { connection, room } = this;
    const isLooking = connection?.status === 'online' && room!.seat && room!.isStarted ? !document.hidden : null;
    if (isLooking === this.#wasLooking) return;
    this.#wasLooking = isLooking;
    const reply =
      isLooking !== null && (await connection!.request<{ missed: LogEntry[] }>({ type: 'look', isLooking }));
    const missed = reply && reply.ok ? summaryOf(reply.missed) : [];
    if (missed.length >= WORTH_TELLING) this.change({ missed });
  };

  #changed(): void {
    void this.#look();
    const { link, room, seats, status, failure } = this.connection!;
    if (seats !== this.#listenedTo) {
      this.#listenedTo = seats;
      seats?.troubles.add((trouble) =>
        this.change({ failure: 'failure' in trouble ? trouble.failure : { code: 'move-failed' } }),
      );
    }
    if (status === 'online') {
      if (this.failure?.code === 'offline') this.failure = null;
      if (link !== this.#remembered) this.#remember(link, room!);
    } else if (status === 'ended' && !['protocol', 'origin', 'room-newer', 'moved'].includes(failure!))
      forgetRoom(link);
    this.update();
  }

  /** A guest's link is worth listing only to the room's owner, who has no other copy of it. */
  #remember(link: string, { role, seat, isOwner, game, class: ofClass }: RoomData): void {
    if (role === 'guest') this.from = link;
    if (role === 'guest' ? isOwner : seat || !ofClass)
      rememberRoom(
        { link, from: role === 'guest' ? null : this.from, seat, factions: game.factions },
        this.#remembered,
      );
    this.#remembered = link;
    this.onLink(link);
    if (role !== 'spectator') void this.#fetchInvitation();
  }

  /** A table of a class has none. */
  async #fetchInvitation(): Promise<void> {
    const reply = await this.connection!.request<Invitation>({ type: 'links' });
    if (reply.ok) this.invitation = reply;
    else if (reply.code !== 'not-now') this.#remembered = '';
    this.update();
  }
}
