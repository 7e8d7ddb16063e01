import type { ReactiveControllerHost } from 'lit';
import type { Seats } from '../../client/seats.js';
import type { FactionId } from '../../engine/ids.js';
import { without } from '../../engine/lists.js';
import type { Answer } from '../../engine/prompts/fields.js';
import type { View } from '../../engine/view.js';
import type { LogEntry } from '../../engine/words/facts.js';
import type { LocalGames } from '../../local/games.js';
import type { Flow } from '../../machines/stepping/flow.js';
import type { Picking } from '../board/lights.js';
import { Answering, canPlayIn } from '../forms/answering.js';
import type { Asking } from '../forms/asking.js';
import { pickingOf } from '../forms/picking.js';
import type { Preparing } from '../orders/preparing.js';
import { isDoneTo, isSecretNews } from '../panels/news.js';
import type { Scene, Subject } from '../scene.js';
import type { Words } from '../words/words.js';
import { battleKeyOf, readBookmark, writeBookmark } from './bookmark.js';
import { Reports } from './reports.js';
import { Screen } from './screen.js';
import type { Source } from './source.js';

export type Dialog =
  | Subject
  | 'editor'
  | 'replay'
  | 'menu'
  | 'library'
  | 'help'
  | 'guide'
  | 'scenario'
  | 'asking'
  | 'orders'
  | 'chat'
  | 'room'
  | 'missed';
export type Tab = 'play' | 'seat' | 'players' | 'log';

const LOG_PAGE = 100;
/** In lines of the log: more than can follow a battle before a person has to answer. */
const LONGEST_UNREAD = 300;

/** One game as this element shows it: who is looking, what is new to them, and what they have open. */
export class Session {
  readonly screen = new Screen();
  private readonly games: LocalGames;
  readonly answering: Answering;
  scene: Scene | null = null;
  asking: Asking | null = null;
  picking: Picking | null = null;
  /** While a shipment and a move are being prepared, it has the view, the prompts and the answers. */
  preparing: Preparing | null = null;
  tab: Tab = 'play';
  readonly reports: Reports;
  logLength = LOG_PAGE;
  /** For each viewer: the view and the entry that they last saw, and what has been done to them since they last answered. */
  readonly #read = new Map<FactionId | null, { view: View; last?: LogEntry; notices: LogEntry[] }>();
  #marked: unknown[] = [];
  /** Results that were unread before a reload, until the log reaches back to them. */
  #unread: string[] = [];

  constructor(
    private readonly host: ReactiveControllerHost,
    readonly seats: Seats,
    { games, visit }: Source,
    readonly open: (dialog: Dialog | null) => void,
    /** The name under which the element finds its game again. */
    private readonly page: string,
  ) {
    this.games = games;
    this.reports = new Reports(host, seats, games.pace);
    // Export needs everyone's word, and must work though the connection has gone. A failure is told when it is used.
    if (seats.people.length > 1) import('../sharing/index.js').catch(() => {});
    const bookmark = this.#isBookmarked ? readBookmark(page, games.game!.id) : null;
    if (bookmark?.isPaused) games.pace.pause();
    this.#unread = bookmark?.reports ?? [];
    const play: Seats['play'] = async (action) => {
      const seen = this.notices;
      const played = await (this.preparing ?? seats).play(action);
      if (played.ok && seen.length > 0) this.dismiss(...seen);
      return played;
    };
    this.answering = new Answering(host, play, visit?.hasHints === false ? undefined : seats.hint);
  }

  get notices(): LogEntry[] {
    return this.#read.get(this.screen.seat)?.notices ?? [];
  }

  /** The finished battle on show. It makes way for a chance to play that would pass meanwhile. */
  get report(): LogEntry | undefined {
    return this.isHurried ? undefined : this.reports.entries[0];
  }

  /** Whether the seat on show can play something in a window that is about to pass by itself. */
  get isHurried(): boolean {
    const { seat } = this.screen;
    return Boolean(this.seats.asking(seat)?.isOnBeat && this.seats.prompts(seat).some(canPlayIn));
  }

  /** The bots wait for a person who is filling in an optional form, or looking at their seat or at a battle. */
  get isBusy(): boolean {
    return Boolean(this.answering.opened || this.preparing || this.report || this.screen.isBorrowed);
  }

  /** Brings everything up to date with the table, before each drawing. `isForAll` while everyone is being asked something. */
  follow(words: Words, isForAll: boolean): void {
    const { seats } = this;
    const { isPaused } = this.games.pace;
    this.#findUnread();
    const news = this.#readLog();
    this.screen.follow(seats, isForAll || this.report !== undefined, isPaused);
    this.#noteFor(news);
    if (this.preparing?.seat !== this.screen.seat || seats.history || seats.isOver) this.preparing = null;
    const view = this.preparing?.view ?? seats.view(this.screen.seat);
    const [before, moment] = [this.scene, this.report];
    if (before && before.view.seat !== view.seat) this.answering.reset();
    const { marks, mark } = this.games;
    if (before?.view !== view || before.words !== words || before.moment !== moment || before.marks !== marks) {
      const flow = (): Flow => seats.flow(view.seat);
      this.scene = { view, words, moment, news: news.get(view.seat) ?? [], flow, inspect: this.open, marks, mark };
      this.scene.edit = () => this.open('editor');
      if (!this.preparing && seats.prompts(view.seat).some(({ kind }) => kind === 'offer-deal'))
        this.scene.propose = this.#propose;
    }
    this.#mark();
    const asked = this.asking?.prompt.id;
    // With open hands, a bot's question is the teacher's only while the bot is kept waiting.
    const isBots = view.seat && seats.bots[view.seat] && !isPaused && !this.isBusy;
    const isLooking = this.report || seats.history || isBots;
    this.asking = isLooking
      ? null
      : this.answering.ask(this.scene!, this.preparing?.prompts ?? seats.prompts(view.seat));
    this.picking = this.asking && pickingOf(this.asking);
    if (this.asking && this.asking.prompt.id !== asked) this.tab = 'play';
  }

  change(changes: Partial<Pick<Session, 'tab' | 'logLength' | 'preparing'>>): void {
    Object.assign(this, changes);
    this.host.requestUpdate();
  }

  readonly readEarlier = (): void => this.change({ logLength: this.logLength + 2 * LOG_PAGE });

  giveScreenTo(seat: FactionId | null): void {
    this.screen.giveTo(seat);
    this.change({ tab: 'play' });
  }

  dismiss(...entries: LogEntry[]): void {
    for (const read of this.#read.values()) read.notices = read.notices.filter((entry) => !entries.includes(entry));
    this.host.requestUpdate();
  }

  end(): void {
    this.reports.stop();
  }

  readonly #propose = (draft: Answer): void => {
    this.open(null);
    this.answering.open('offer-deal', { draft });
    this.change({ tab: 'play' });
  };

  get #isBookmarked(): boolean {
    return this.games.seats === this.seats && this.seats.role !== 'spectator';
  }

  #findUnread(): void {
    if (this.#unread.length === 0 || this.seats.history) return;
    for (const entry of this.seats.log(null, LONGEST_UNREAD).entries) {
      if (!entry.facts.report || !this.#unread.includes(battleKeyOf(entry))) continue;
      this.#unread = without(this.#unread, [battleKeyOf(entry)]);
      this.reports.add(entry);
    }
  }

  #mark(): void {
    const [{ game, pace }, marked] = [this.games, this.#marked];
    this.#marked = [game?.id, pace.isPaused, this.reports.entries];
    if (!this.#isBookmarked || this.#marked.every((part, at) => part === marked[at])) return;
    const reports = [...this.#unread, ...this.reports.own.map(battleKeyOf)];
    writeBookmark(this.page, game!.id, { isPaused: pace.isPaused, reports });
  }

  /** What each viewer has not yet read. A battle's result among it waits to be looked at. */
  #readLog(): Map<FactionId | null, LogEntry[]> {
    const news = new Map<FactionId | null, LogEntry[]>();
    const { history, role, people, bots } = this.seats;
    if (history) {
      this.#read.clear();
      this.reports.clear();
      return news;
    }
    const others = role === 'teacher' ? (Object.keys(bots) as FactionId[]) : [];
    for (const seat of new Set([null, ...people, ...others])) {
      const [view, read] = [this.seats.view(seat), this.#read.get(seat)];
      if (view === read?.view) continue;
      const { log } = view;
      // After a take-back, or on opening a game, nothing is news.
      news.set(seat, read?.last && log.includes(read.last) ? log.slice(log.indexOf(read.last) + 1) : []);
      this.#read.set(seat, { view, last: log.at(-1), notices: read?.notices ?? [] });
    }
    const results = news.get(null)?.filter(({ facts }) => facts.report) ?? [];
    for (const entry of results) this.reports.add(entry);
    if (results.some((entry) => this.reports.own.includes(entry))) this.tab = 'play';
    if (news.get(null)?.length) this.#unread = [];
    return news;
  }

  /** A person gets a notice of what is done to them, and of what they are told in secret while their seat is covered. */
  #noteFor(news: Map<FactionId | null, LogEntry[]>): void {
    for (const seat of this.seats.people.filter((each) => !this.seats.bots[each])) {
      const isCovered = this.screen.isShared && seat !== this.screen.seat;
      const missed = (news.get(seat) ?? []).filter(
        (entry) => isDoneTo(seat, entry) || (isCovered && isSecretNews(entry)),
      );
      if (missed.length > 0) this.#read.get(seat)!.notices = [...this.#read.get(seat)!.notices, ...missed];
    }
  }
}
