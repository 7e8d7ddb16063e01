// Runs one game for its seats: the order of moves, the bots, deadlines and consent. It needs no page and no server.
import { type Actor, createActor } from 'xstate';
import { hostChart } from './chart.js';
import { Connection, type HostAccess } from './connection.js';
import type { Command, Context, Fault, OwnersCommand } from './context.js';
import { happeningsBetween } from './happenings.js';
import { type HostMessage, NOT_POSSIBLE, type Outcome, type Viewpoint } from './messages.js';
import { type Pace, type Settings, USUAL_SETTINGS } from './settings.js';
import type { Opening } from './setup.js';
import { type Surroundings, thinkInSlices } from './surroundings.js';

export interface HostOptions extends Omit<Surroundings, 'think'>, Partial<Pick<Surroundings, 'think'>> {
  settings?: Partial<Settings>;
  pace: Pace;
  /** After a fault the bots rest, until the game changes or their pace is set again. */
  onFault(fault: Fault): void;
}

export const NO_INTERIM = { vote: null, proposal: null, waited: null };

export async function openHost(options: HostOptions): Promise<Host> {
  const { store, clock, loadPacks, think = thinkInSlices, painted, pace } = options;
  const hosted = await store.load();
  const { state } = hosted.game.position;
  await loadPacks({ ...state.options, bots: hosted.label.bots });
  // A vote must be possible though the connection has gone. A failure is told when one is held.
  if (hosted.label.people.length > 1) import('./consent.js').catch(() => {});
  const settings = { ...USUAL_SETTINGS, ...options.settings };
  return new Host(
    {
      surroundings: { store, clock, loadPacks, think, painted },
      settings,
      pace,
      hosted: { interim: NO_INTERIM, ...hosted },
    },
    options.onFault,
  );
}

export class Host {
  readonly #actor: Actor<typeof hostChart>;
  readonly #connections = new Set<Connection>();
  readonly #replies = new Map<number, (outcome: Outcome) => void>();
  readonly #whenIdle: (() => void)[] = [];
  readonly #whenStepped: ((hasMoved: boolean) => void)[] = [];
  #tickets = 0;
  #published: Context;
  #isStopped = false;

  /** Use `openHost`. */
  constructor(opening: Opening, onFault: HostOptions['onFault']) {
    const actor = (this.#actor = createActor(hostChart, { input: opening, clock: opening.surroundings.clock }));
    this.#published = this.#context;
    actor.on('fault', ({ fault }) => onFault(fault));
    actor.on('stepped', ({ hasMoved }) => this.#whenStepped.splice(0).forEach((resolve) => resolve(hasMoved)));
    actor.on('replied', ({ ticket, outcome }) => {
      this.#publish();
      this.#replies.get(ticket)?.(outcome);
      this.#replies.delete(ticket);
    });
    actor.subscribe({
      next: () => {
        this.#publish();
        if (this.#isIdle) this.#whenIdle.splice(0).forEach((resolve) => resolve());
      },
      // Something threw in the chart itself, and it cannot go on.
      error: (error) => {
        this.stop();
        onFault({ hosted: this.#published.hosted, action: null, error });
      },
    });
    actor.start();
  }

  /** The caller decides who may have which viewpoint. The first update is delivered at once. */
  readonly connect = (viewpoint: Viewpoint, deliver: (message: HostMessage) => void): Connection => {
    const connection = new Connection(this.#access, viewpoint, deliver);
    this.#connections.add(connection);
    connection.stream.publish();
    return connection;
  };

  configure(settings: Partial<Settings>): void {
    this.#actor.send({ type: 'configure', settings: { ...this.#context.settings, ...settings } });
  }

  setPace(pace: Pace): void {
    this.#actor.send({ type: 'setPace', pace });
  }

  /** Lets the bots make one move that can be seen, even while they are paused. Says whether they did. */
  step(): Promise<boolean> {
    return new Promise((resolve) => {
      if (this.#isStopped || this.#context.settings.isReadOnly || this.#context.hosted.interim.proposal)
        return resolve(false);
      this.#whenStepped.push(resolve);
      this.#actor.send({ type: 'step' });
    });
  }

  /** For the host's owner, who asks nobody. */
  command(command: OwnersCommand): Promise<Outcome> {
    return new Promise((resolve) =>
      this.#actor.send({ ...command, viewpoint: 'teacher', ticket: this.#access.ticketFor(resolve) } as Command),
    );
  }

  /** Someone else has written the game, or more of its history has been read. */
  storeChanged(): void {
    this.#actor.send({ type: 'storeChanged' });
  }

  /** Resolves once every command so far is done. */
  idle(): Promise<void> {
    return new Promise((resolve) => (this.#isIdle ? resolve() : this.#whenIdle.push(resolve)));
  }

  /** A write that has begun still ends, and nobody is told of it. */
  stop(): void {
    this.#isStopped = true;
    this.#actor.stop();
    for (const reply of this.#replies.values()) reply(NOT_POSSIBLE);
    for (const resolve of [...this.#whenIdle, ...this.#whenStepped]) resolve(false);
    this.#connections.clear();
  }

  get #context(): Context {
    return this.#actor.getSnapshot().context;
  }

  get #isIdle(): boolean {
    return this.#isStopped || this.#context.command === null;
  }

  readonly #access: HostAccess = {
    context: () => this.#context,
    send: (event) => this.#actor.send(event),
    idle: () => this.idle(),
    drop: (connection) => this.#connections.delete(connection),
    ticketFor: (reply) => {
      if (this.#isStopped) reply(NOT_POSSIBLE);
      else this.#replies.set(++this.#tickets, reply);
      return this.#tickets;
    },
  };

  #publish(): void {
    const [before, now] = [this.#published, this.#context];
    this.#published = now;
    if (before.hosted === now.hosted && before.settings === now.settings) return;
    const { vote } = now.hosted.interim;
    // The step that someone is looking at may have gone.
    if (vote?.outcome === 'done' && before.hosted.interim.proposal)
      for (const each of this.#connections) each.past = null;
    const happenings = happeningsBetween(before.hosted.game, now.hosted.game);
    for (const { stream } of this.#connections) stream.publish(happenings);
  }
}
