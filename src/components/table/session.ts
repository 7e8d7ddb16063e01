import type { ReactiveControllerHost } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import type { View } from '../../engine/view.js';
import type { LogEntry } from '../../engine/words/facts.js';
import type { Flow } from '../../machines/stepping/flow.js';
import type { RunningTable, Snapshot } from '../../machines/table.js';
import type { Picking } from '../board/lights.js';
import { Answering } from '../forms/answering.js';
import type { Asking } from '../forms/asking.js';
import { pickingOf } from '../forms/picking.js';
import { lacksPieces } from '../packs/pieces.js';
import { isDoneTo, isSecretNews } from '../panels/news.js';
import type { Scene, Subject } from '../scene.js';
import type { Words } from '../words/words.js';
import { battleKeyOf, readBookmark, writeBookmark } from './bookmark.js';
import { Reports } from './reports.js';
import { Screen } from './screen.js';

export type Dialog = Subject | 'menu' | 'library' | 'help' | 'guide' | 'scenario';
export type Tab = 'play' | 'seat' | 'players' | 'log';

const LOG_PAGE = 100;
/** In lines of the log: more than can follow a battle before a person has to answer. */
const LONGEST_UNREAD = 300;

/** One game as this element shows it: who is looking, what is new to them, and what they have open. */
export class Session {
  readonly screen = new Screen();
  readonly answering: Answering;
  scene: Scene | null = null;
  asking: Asking | null = null;
  picking: Picking | null = null;
  tab: Tab = 'play';
  readonly reports: Reports;
  logLength = LOG_PAGE;
  /** For each person: the last entry that they have seen, and what has been done to them since they last answered. */
  readonly #read = new Map<FactionId | null, { last?: LogEntry; notices: LogEntry[] }>();
  /** The spectator's view when the log was last read. */
  #seen?: View;
  #marked: unknown[] = [];

  constructor(
    private readonly host: ReactiveControllerHost,
    readonly table: RunningTable,
    readonly open: (dialog: Dialog | null) => void,
    /** The name under which the element finds its game again. */
    private readonly page: string,
  ) {
    this.reports = new Reports(host);
    this.#reopen(table.snapshot);
    const play: RunningTable['play'] = async (action) => {
      const seen = this.notices;
      const played = await table.play(action);
      if (played.ok && seen.length > 0) this.dismiss(...seen);
      return played;
    };
    this.answering = new Answering(host, play, table.hint);
  }

  get notices(): LogEntry[] {
    return this.#read.get(this.screen.seat)?.notices ?? [];
  }

  /** The finished battle on show. */
  get report(): LogEntry | undefined {
    return this.reports.entries[0];
  }

  /** The bots wait for a person who is filling in an optional form, or looking at their seat or at a battle. */
  get isBusy(): boolean {
    return this.answering.opened !== null || this.report !== undefined || this.screen.isBorrowed;
  }

  /** Brings everything up to date with the table, before each drawing. `isForAll` while everyone is being asked something. */
  follow(snapshot: Snapshot, words: Words, isForAll: boolean): void {
    const news = this.#readLog(snapshot);
    this.screen.follow(snapshot, isForAll || this.report !== undefined);
    this.#noteFor(snapshot, news);
    const view = snapshot.view(this.screen.seat)!;
    const [before, moment] = [this.scene, this.report];
    if (before && before.view.seat !== view.seat) this.answering.reset();
    if (before?.view !== view || before.words !== words || before.moment !== moment) {
      const flow = (): Flow => snapshot.flow(view.seat)!;
      this.scene = { view, words, moment, news: news.get(view.seat) ?? [], flow, inspect: this.open };
    }
    this.#mark(snapshot);
    const asked = this.asking?.prompt.id;
    // With open hands, a bot's question is the teacher's only while the bot is kept waiting.
    const isBots = view.seat && snapshot.game!.bots[view.seat] && !snapshot.pace.paused && !this.isBusy;
    const isLooking = this.report || snapshot.history || isBots || lacksPieces(view);
    this.asking = isLooking ? null : this.answering.ask(this.scene!, snapshot.prompts(view.seat));
    this.picking = this.asking && pickingOf(this.asking);
    if (this.asking && this.asking.prompt.id !== asked) this.tab = 'play';
  }

  change(changes: Partial<Pick<Session, 'tab' | 'logLength'>>): void {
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

  #reopen(snapshot: Snapshot): void {
    if (snapshot.role === 'spectator') return;
    const { isPaused, reports } = readBookmark(this.page, snapshot.game!.id);
    if (isPaused) this.table.bots.pause();
    const { entries } = snapshot.log(null, { count: reports.length > 0 ? LONGEST_UNREAD : 0 });
    for (const entry of entries)
      if (entry.facts.report && reports.includes(battleKeyOf(entry))) this.reports.add(entry, snapshot);
  }

  #mark(snapshot: Snapshot): void {
    const [{ game, pace, role }, marked] = [snapshot, this.#marked];
    this.#marked = [pace.paused, this.reports.entries];
    if (role === 'spectator' || this.#marked.every((part, at) => part === marked[at])) return;
    writeBookmark(this.page, game!.id, { isPaused: pace.paused, reports: this.reports.own(snapshot).map(battleKeyOf) });
  }

  /** What each viewer has not yet read. A battle's result among it waits to be looked at. */
  #readLog(snapshot: Snapshot): Map<FactionId | null, LogEntry[]> {
    const news = new Map<FactionId | null, LogEntry[]>();
    if (snapshot.view() === this.#seen) return news;
    this.#seen = snapshot.view()!;
    if (snapshot.history) {
      this.#read.clear();
      this.reports.clear();
      return news;
    }
    const { people, bots } = snapshot.game!;
    const others = snapshot.role === 'teacher' ? (Object.keys(bots) as FactionId[]) : [];
    for (const seat of new Set([null, ...people, ...others])) {
      const { log } = snapshot.view(seat)!;
      const { last, notices = [] } = this.#read.get(seat) ?? {};
      // After a take-back, or on opening a game, nothing is news.
      news.set(seat, last && log.includes(last) ? log.slice(log.indexOf(last) + 1) : []);
      this.#read.set(seat, { last: log.at(-1), notices });
    }
    for (const entry of news.get(null)!) if (entry.facts.report) this.reports.add(entry, snapshot);
    if (news.get(null)!.some((entry) => this.reports.own(snapshot).includes(entry))) this.tab = 'play';
    return news;
  }

  /** A person gets a notice of what is done to them, and of what they are told in secret while their seat is covered. */
  #noteFor({ game }: Snapshot, news: Map<FactionId | null, LogEntry[]>): void {
    for (const seat of game!.people.filter((each) => !game!.bots[each])) {
      const isCovered = this.screen.isShared && seat !== this.screen.seat;
      const missed = (news.get(seat) ?? []).filter(
        (entry) => isDoneTo(seat, entry) || (isCovered && isSecretNews(entry)),
      );
      if (missed.length > 0) this.#read.get(seat)!.notices = [...this.#read.get(seat)!.notices, ...missed];
    }
  }
}
