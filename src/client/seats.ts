// The clients at one screen: one for each person who sits there, or for a teacher, a spectator or a projector.
import type { Action } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import type { View } from '../engine/view.js';
import type { LogEntry } from '../engine/words/facts.js';
import type { AskingChoices, BotLevel, Connect, Failure, Happening, Orders } from '../host/messages.js';
import { NOT_POSSIBLE, type Outcome, type TableData, type TableRequest, type Viewpoint } from '../host/messages.js';
import type { Flow } from '../machines/stepping/flow.js';
import type { Direction, Stride } from '../machines/stepping/points.js';
import { Client, type LogPage } from './client.js';
import { type Hint, hintOn } from './hint.js';
import { Listeners } from './listeners.js';
import { plain } from './plain.js';

type TableClient = Client<TableData, TableRequest>;

/** A request that failed, with the way to make it again; or what a rule threw while prompts were made. */
export type Trouble = { failure: Failure; retry(): Promise<Outcome> } | { error: unknown };

const WRITES: TableRequest['type'][] = ['act', 'takeBack', 'undoTakeBack', 'reseat', 'vote', 'setAsking', 'setOrders'];

export class Seats {
  readonly changes = new Listeners();
  readonly happenings = new Listeners<Happening>();
  readonly troubles = new Listeners<Trouble>();
  #clients = new Map<Viewpoint, TableClient>();

  constructor(
    private readonly connect: Connect,
    viewpoints: Viewpoint[],
  ) {
    this.reconnect(viewpoints);
  }

  /** Replaces the clients. There must be at least one. */
  reconnect(viewpoints: Viewpoint[]): void {
    this.close();
    const clientAt = (viewpoint: Viewpoint): TableClient =>
      new Client(
        (...client) => this.connect(viewpoint, ...client),
        (happenings) => this.#updated(viewpoint === viewpoints[0] ? happenings : []),
      );
    this.#clients = new Map(viewpoints.map((viewpoint) => [viewpoint, clientAt(viewpoint)]));
    this.#updated([]);
  }

  close(): void {
    for (const client of this.#clients.values()) client.close();
  }

  /** Whether every client has had its first update. Nothing else here can be read before that. */
  get isReady(): boolean {
    return this.#clients.size > 0 && [...this.#clients.values()].every(({ sequence }) => sequence > 0);
  }

  get role(): 'player' | 'teacher' | 'spectator' {
    return this.#clients.has('projector') ? 'spectator' : this.#clients.has('teacher') ? 'teacher' : 'player';
  }

  /** The people who sit at this screen. */
  get people(): FactionId[] {
    return this.#first.data.people.filter((seat) => this.#clientOf(seat));
  }

  get bots(): TableData['bots'] {
    return this.#first.data.bots;
  }

  get isOver(): boolean {
    return this.#first.data.isOver;
  }

  get vote(): TableData['vote'] {
    return this.#first.data.vote;
  }

  get canUndoTakeBack(): boolean {
    return this.#first.data.canUndoTakeBack;
  }

  /** While it is set, views and the log are of that step, and there are no prompts. */
  get history(): TableData['history'] {
    return this.#inHistory?.data.history ?? null;
  }

  /** Whether a person's own change has yet to be stored. A bot's move appears only once it is. */
  get isSaving(): boolean {
    return [...this.#clients.values()].some(({ pending }) => pending.some(({ type }) => WRITES.includes(type)));
  }

  /** For a seat whose secrets may not be shown here, the spectator's view. */
  view(seat: FactionId | null = null): View {
    const [client, shown] = this.#showing(seat);
    return client.view(shown);
  }

  log(seat: FactionId | null, length?: number): LogPage {
    const [client, shown] = this.#showing(seat);
    return client.log(shown, length);
  }

  flow(seat: FactionId | null): Flow {
    return this.#showing(seat)[0].flow();
  }

  prompts(seat: FactionId | null): Prompt[] {
    try {
      return (!this.history && this.#clientOf(seat)?.prompts(seat)) || [];
    } catch (error) {
      // An element is drawing, and must not be made to draw again from within.
      queueMicrotask(() => this.troubles.tell({ error }));
      return [];
    }
  }

  /** What the seat read of its last move, if it can take that back. */
  lastMove(seat: FactionId): LogEntry[] | undefined {
    return this.#clientOf(seat)?.data.lastMoves[seat];
  }

  /** How a seat is asked in secret windows, its standing orders, and whether the open one is about to pass for it. */
  asking(seat: FactionId | null): Pick<TableData, 'asking' | 'orders' | 'isOnBeat' | 'isOneScreen'> | undefined {
    return this.#clientOf(seat)?.data;
  }

  async play(given: Action): Promise<Outcome> {
    let action: Action;
    try {
      action = plain(given);
    } catch {
      return NOT_POSSIBLE;
    }
    return this.history ? NOT_POSSIBLE : this.#ask(this.#clientOf(action?.seat), { type: 'act', action });
  }

  readonly hint = (seat: FactionId, id: string): Promise<Outcome<Hint>> =>
    this.#reporting(async () => {
      const prompt = this.prompts(seat).find((each) => each.id === id);
      return prompt ? hintOn(this.#clientOf(seat)!.ownView(seat), prompt) : NOT_POSSIBLE;
    });

  /** Undoes this person's last move and all that followed it, if the game is still as it is shown. */
  takeBack(seat: FactionId): Promise<Outcome> {
    const client = this.#clientOf(seat);
    return this.#ask(client, { type: 'takeBack', seat, sequence: client?.sequence ?? 0 });
  }

  undoTakeBack(): Promise<Outcome> {
    return this.#ask(this.#first, { type: 'undoTakeBack', sequence: this.#first.sequence });
  }

  takeOver(seat: FactionId, level: BotLevel = 'medium'): Promise<Outcome> {
    return this.#ask(this.#clientOf(seat), { type: 'reseat', seat, level });
  }

  handBack(seat: FactionId): Promise<Outcome> {
    return this.#ask(this.#clientOf(seat), { type: 'reseat', seat, level: null });
  }

  answerVote(seat: FactionId, agrees: boolean): Promise<Outcome> {
    return this.#ask(this.#clientOf(seat), { type: 'vote', agrees });
  }

  setAsking(seat: FactionId, asking: AskingChoices): Promise<Outcome> {
    return this.#ask(this.#clientOf(seat), { type: 'setAsking', asking });
  }

  setOrders(seat: FactionId, orders: Orders): Promise<Outcome> {
    return this.#ask(this.#clientOf(seat), { type: 'setOrders', orders });
  }

  /** Keeps the open window from passing for a while longer. */
  wait(seat: FactionId): Promise<Outcome> {
    return this.#ask(this.#clientOf(seat), { type: 'wait' });
  }

  /** Looks at the past as this seat knew it, starting from the latest step. */
  openHistory(seat: FactionId | null): Promise<Outcome> {
    const client = this.#clientOf(seat) ?? this.#public;
    if (this.#inHistory && this.#inHistory !== client) this.closeHistory();
    return this.#ask(client, { type: 'openHistory', isPublic: !this.#clientOf(seat) && this.role !== 'teacher' });
  }

  goTo(step: number): void {
    void this.#ask(this.#inHistory, { type: 'goTo', step });
  }

  /** Says whether it went anywhere, which it does not after the latest move. */
  async step(direction: Direction, by: Stride = 'move'): Promise<boolean> {
    const outcome = await this.#ask<{ hasStepped: boolean }>(this.#inHistory, { type: 'step', direction, by });
    return outcome.ok && Boolean(outcome.hasStepped);
  }

  readonly closeHistory = (): void => {
    for (const client of this.#clients.values()) void client.request({ type: 'closeHistory' });
  };

  get #first(): TableClient {
    return this.#clients.values().next().value!;
  }

  /** Any client can show what is public, but only a spectator's knows the public way through the chart. */
  get #public(): TableClient {
    return this.#clients.get(null) ?? this.#first;
  }

  get #inHistory(): TableClient | undefined {
    return [...this.#clients.values()].find(({ data }) => data.history);
  }

  #clientOf(seat: FactionId | null): TableClient | undefined {
    const client = seat ? (this.#clients.get('teacher') ?? this.#clients.get(seat)) : undefined;
    return client?.data.view.options.factions.includes(seat!) ? client : undefined;
  }

  /** The client to draw from, and the seat whose secrets it may show. */
  #showing(seat: FactionId | null): [TableClient, FactionId | null] {
    const own = this.#clientOf(seat);
    const client = this.#inHistory ?? own ?? this.#public;
    return [client, client === own ? seat : null];
  }

  async #reporting<More>(attempt: () => Promise<Outcome<More>>): Promise<Outcome<More>> {
    const outcome = await attempt();
    if (!outcome.ok && outcome.notice)
      this.troubles.tell({ failure: outcome.notice, retry: () => this.#reporting(attempt) });
    return outcome;
  }

  #ask<More>(client: TableClient | undefined, request: TableRequest): Promise<Outcome<More>> {
    return this.#reporting(async () => client?.request<More>(request) ?? NOT_POSSIBLE);
  }

  /** Happenings are told once every client has had its update, since a listener may look at any seat. */
  #updated(happenings: Happening[]): void {
    if (!this.isReady) return;
    this.changes.tell();
    if (happenings.length > 0) queueMicrotask(() => happenings.forEach(this.happenings.tell));
  }
}
