import type { ReactiveControllerHost } from 'lit';
import { type BattleReport, fightersOf } from '../../engine/battle/battle.js';
import type { FactionId } from '../../engine/ids.js';
import type { View } from '../../engine/view.js';
import type { LogEntry } from '../../engine/words/facts.js';
import type { Flow } from '../../machines/stepping/flow.js';
import type { RunningTable, Snapshot } from '../../machines/table.js';
import type { Picking } from '../board/lights.js';
import { Answering } from '../forms/answering.js';
import type { Asking } from '../forms/asking.js';
import { pickingOf } from '../forms/picking.js';
import { type Aide, lacksPieces, piecesOf } from '../packs/pieces.js';
import { isDoneTo } from '../panels/news.js';
import type { Scene, Subject } from '../scene.js';
import type { Words } from '../words/words.js';
import { Screen } from './screen.js';

export type Dialog = Subject | 'menu' | 'library' | 'help' | 'guide' | 'scenario';
export type Tab = 'play' | 'seat' | 'players' | 'log';

const LOG_PAGE = 100;
/** Other people's battles stay on show for as long as this many bot moves would take. */
const MOVES_PER_REVEAL = 7;

/** One game as this element shows it: who is looking, what is new to them, and what they have open. */
export class Session {
  readonly screen = new Screen();
  readonly answering: Answering;
  readonly aides: Aide[];
  scene: Scene | null = null;
  asking: Asking | null = null;
  picking: Picking | null = null;
  tab: Tab = 'play';
  /** Finished battles that wait to be looked at. */
  reports: BattleReport[] = [];
  logLength = LOG_PAGE;
  /** For each person: the last entry that they have seen, and what has been done to them since they last answered. */
  readonly #read = new Map<FactionId | null, { last?: LogEntry; notices: LogEntry[] }>();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: ReactiveControllerHost,
    readonly table: RunningTable,
    readonly open: (dialog: Dialog | null) => void,
  ) {
    this.aides = piecesOf(table.snapshot.view()!).flatMap(({ aide }) => aide?.(host, table) ?? []);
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

  get awaitedAide(): Aide | undefined {
    return this.aides.find(({ isAwaited }) => isAwaited);
  }

  /** The bots wait for a person who is filling in an optional form, weighing an offer or looking at a battle. */
  get isBusy(): boolean {
    return (
      this.answering.opened !== null || this.reports.length > 0 || this.screen.isBorrowed || Boolean(this.awaitedAide)
    );
  }

  /** Brings everything up to date with the table, before each drawing. */
  follow(snapshot: Snapshot, words: Words): void {
    this.screen.follow(snapshot);
    const view = snapshot.view(this.screen.seat)!;
    const before = this.scene;
    if (before && before.view.seat !== view.seat) this.answering.reset();
    if (before?.view !== view || before.words !== words) {
      const flow = (): Flow => snapshot.flow(view.seat)!;
      this.scene = { view, words, news: this.#takeNews(snapshot, view), flow, inspect: this.open };
    }
    const wasAwaited = this.awaitedAide;
    for (const aide of this.aides) aide.follow(snapshot);
    if (this.awaitedAide && !wasAwaited) this.tab = 'play';
    const asked = this.asking?.prompt.id;
    // With open hands, a bot's question is the teacher's only while the bot is kept waiting.
    const isBots = view.seat && snapshot.game!.bots[view.seat] && !snapshot.pace.paused && !this.isBusy;
    const isLooking = this.reports.length > 0 || snapshot.history || isBots || lacksPieces(view);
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

  readonly closeReport = (): void => {
    clearTimeout(this.#timer);
    this.reports = this.reports.slice(1);
    this.host.requestUpdate();
  };

  end(): void {
    clearTimeout(this.#timer);
  }

  #takeNews(snapshot: Snapshot, view: View): LogEntry[] {
    if (snapshot.history) {
      this.#read.clear();
      this.reports = [];
      return [];
    }
    let news: LogEntry[] = [];
    for (const seat of new Set([view.seat, ...snapshot.game!.people, null])) {
      const { log } = snapshot.view(seat)!;
      const { last, notices = [] } = this.#read.get(seat) ?? {};
      // After a take-back, or on opening a game, nothing is news.
      const unread = last && log.includes(last) ? log.slice(log.indexOf(last) + 1) : [];
      const done = seat && !snapshot.game!.bots[seat] ? unread.filter((entry) => isDoneTo(seat, entry)) : [];
      this.#read.set(seat, { last: log.at(-1), notices: [...notices, ...done] });
      if (seat === view.seat) news = unread;
    }
    for (const { facts } of news) if (facts.report) this.#show(facts.report, snapshot);
    return news;
  }

  #show(report: BattleReport, { game, pace }: Snapshot): void {
    const isOwn = fightersOf(report).some((seat) => game!.people.includes(seat) && !game!.bots[seat]);
    if (!isOwn && pace.delay === 0) return;
    clearTimeout(this.#timer);
    this.reports = [...this.reports, report];
    if (isOwn) this.tab = 'play';
    else if (!pace.paused && this.reports.length === 1)
      this.#timer = setTimeout(this.closeReport, pace.delay * MOVES_PER_REVEAL);
  }
}
