// A stored game as it is being gone through: whose eyes see it, the moment on show, and the notes on it.
import { type Game, movesOf } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import { gameAt } from '../engine/line.js';
import { without } from '../engine/lists.js';
import { Mistake } from '../engine/notation/mistake.js';
import { stormOrder } from '../engine/seating.js';
import { isShownTo, openView, type View, view, type Viewer } from '../engine/view.js';
import type { LogEntry } from '../engine/words/facts.js';
import { Past } from '../host/history.js';
import { loadPacks } from '../loading/load.js';
import { checkChart } from '../machines/play.js';
import type { Flow } from '../machines/stepping/flow.js';
import { afterMove, type Direction, type Point, type Stride } from '../machines/stepping/points.js';
import { loadPacksAndOpen } from '../storage/format.js';
import type { Label } from '../storage/label.js';
import { fileWith } from '../storage/release.js';
import type { FileContents } from '../storage/text.js';
import { type Chapter, chapterAt, chaptersOf } from './chapters.js';
import { type Note, notesIn } from './notes.js';

export const REPLAY_STRIDES = ['move', 'phase', 'turn', 'narration'] as const;
export type ReplayStride = (typeof REPLAY_STRIDES)[number];

const pointOf = ({ move, step = Infinity }: Note): Point => ({ move, step });

const inOrder = (a: Point, b: Point): number => a.move - b.move || Number(a.step > b.step) - Number(a.step < b.step);

export class Replay {
  readonly chapters: Chapter[];
  /** In the order of the game. */
  notes: Note[] = [];
  #past: Past;
  readonly #span: [first: number, last: number];

  constructor(
    readonly game: Game,
    readonly label: Label | null,
  ) {
    const moves = movesOf(game);
    this.#span = [moves[0]!.number, moves.at(-1)!.number];
    this.chapters = chaptersOf(moves);
    this.#past = new Past(game, 'teacher');
    this.#past.point = this.#past.timeline.start;
  }

  /** Throws an error that names the field and the cause. */
  static async open(file: FileContents): Promise<Replay> {
    const { game, label, notes } = await loadPacksAndOpen(file, { checkChart, loadPacks });
    const { notes: imported, ...table } = label ?? {};
    const replay = new Replay(game, label && (table as Label));
    replay.takeNotes(notes ?? imported);
    return replay;
  }

  get factions(): FactionId[] {
    return this.game.position.state.options.factions;
  }

  get eyes(): Viewer {
    return this.#past.timeline.viewer;
  }

  seeAs(eyes: Viewer): void {
    const { point } = this.#past;
    this.#past = new Past(this.game, eyes);
    this.#past.point = point;
  }

  get point(): Point {
    return this.#past.point;
  }

  get place(): Past['place'] {
    return this.#past.place;
  }

  /** The game on show. */
  get shown(): Game {
    return this.#past.game;
  }

  /** The game after the move on show, from which it could be played on. */
  get playable(): Game {
    return this.#past.playable;
  }

  view(): View {
    const { eyes, shown } = this;
    return eyes === 'teacher'
      ? openView(shown, shown.history.move.action?.seat ?? stormOrder(shown.position.state)[0]!)
      : view(shown, eyes);
  }

  flow(): Flow {
    return this.#past.timeline.flowAt(this.point);
  }

  /** What the move on show has logged, with the unseen ones that followed it. */
  news(): LogEntry[] {
    const since = this.#past.timeline.stops[this.place.step - 1]?.move ?? -1;
    const entries: LogEntry[] = [];
    for (let link: Game['history'] | null = this.shown.history; link && link.move.number > since; link = link.earlier)
      entries.unshift(...link.move.log.filter((entry) => isShownTo(entry, this.eyes)));
    return entries;
  }

  /** Says whether it went anywhere. The stride `narration` goes from note to note. */
  go(direction: Direction, by: ReplayStride): boolean {
    const [past, before] = [this.#past, this.point];
    if (by === 'narration') past.point = this.#noteToward(direction) ?? before;
    else if (!past.step(direction, by as Stride, this.game)) past.point = past.timeline.end;
    return inOrder(before, past.point) !== 0;
  }

  canGo(direction: Direction, by: ReplayStride): boolean {
    const { start, end } = this.#past.timeline;
    return by === 'narration'
      ? this.#noteToward(direction) !== undefined
      : inOrder(direction > 0 ? end : start, this.point) * direction > 0;
  }

  #noteToward(direction: Direction): Point | undefined {
    const ahead = this.notes.map(pointOf).filter((point) => inOrder(point, this.point) * direction > 0);
    return ahead.at(direction > 0 ? 0 : -1);
  }

  goToStep(step: number): void {
    this.#past.goTo(step);
  }

  goToMove(move: number): void {
    this.#past.point = afterMove(move);
  }

  /** A phase is shown as it opens, and a battle with its result. */
  goToChapter({ move, phase, battle }: Chapter): void {
    const { timeline } = this.#past;
    const opening = battle
      ? null
      : timeline.find(
          afterMove(move),
          -1,
          (state) => state === `${phase}.opening`,
          (link) => link.move.number === move,
        );
    this.#past.point = opening ?? afterMove(move);
  }

  /** The latest chapter that has begun. */
  get chapter(): Chapter | undefined {
    const { turn, phase } = this.shown.position.state;
    const { move, step } = this.point;
    const isBattleOver = ({ battle, move: ended }: Chapter): boolean =>
      Boolean(battle) && ended === move && step === Infinity;
    return (
      this.chapters.find(isBattleOver) ??
      this.chapters.find((each) => each.turn === turn && each.phase === phase && !each.battle)
    );
  }

  /** The moment on show, as `goAt` reads it. */
  get at(): string {
    const { move, step } = this.point;
    return `move ${move}${step < Infinity ? `.${step}` : ''}`;
  }

  /** Throws a `Mistake`. */
  goAt(given: string): void {
    const [written, { timeline }] = [given.trim().slice(0, 200), this.#past];
    const [, move, step] = /^move\s*(\d+)(?:\.(\d+))?$/i.exec(written) ?? [];
    if (/^(start|end)$/i.test(written)) this.#past.point = /end/i.test(written) ? timeline.end : timeline.start;
    else if (!move) this.goToChapter(chapterAt(this.chapters, written));
    else if (timeline.has(afterMove(Number(move))))
      this.#past.point = { move: Number(move), step: Number(step ?? Infinity) };
    else throw new Mistake('at', `The game's moves are ${this.#span.join(' to ')}.`);
  }

  /** Another's eyes may stop a few unseen moves later than the note's. */
  get note(): Note | undefined {
    const { point } = this;
    const { stops, stopOf } = this.#past.timeline;
    const isHere = (at: Point): boolean => inOrder(at, point) === 0;
    return (
      this.notes.find((note) => isHere(pointOf(note))) ??
      this.notes.find((note) => note.step === undefined && isHere(stops[stopOf(pointOf(note))]!))
    );
  }

  /** Changes the note on the moment on show. One that is left empty goes. */
  annotate(changes: Omit<Note, 'move' | 'step'>): void {
    const { note, point } = this;
    const { move, step, ...said } = { ...(note ?? { move: point.move, step: point.step }), ...changes };
    const kept = Object.entries(said).filter(([, text]) => text);
    const next: Note[] =
      kept.length > 0 ? [{ move, ...(step! < Infinity && { step }), ...Object.fromEntries(kept) }] : [];
    this.notes = [...this.notes.filter((each) => each !== note), ...next].sort((a, b) =>
      inOrder(pointOf(a), pointOf(b)),
    );
  }

  /** Throws a `Mistake`. */
  takeNotes(given: unknown): void {
    this.notes = notesIn(given, this.#span).sort((a, b) => inOrder(pointOf(a), pointOf(b)));
  }

  /** The whole game with its notes. */
  file(): string {
    return fileWith(this.game, { notes: this.notes, table: this.label ?? undefined });
  }

  /** A game that goes on from one move, with a person in one seat and bots in the others. */
  fileFrom(move: number, seat: FactionId, name: string): string {
    let link = this.game.history;
    while (link.move.number > move) link = link.earlier!;
    const bots = Object.fromEntries(
      without(this.factions, [seat]).map((each) => [each, this.label?.bots[each] ?? 'medium']),
    );
    return fileWith(gameAt(this.game, link), {
      table: { name, people: [seat], bots, botSeed: this.label?.botSeed ?? 1 },
    });
  }
}
