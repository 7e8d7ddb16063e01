// A host in plain Node, on a simulated clock and a store in memory. Every message crosses as JSON text.
import { setImmediate } from 'node:timers/promises';
import { Seats } from '../../src/client/seats.js';
import type { Game } from '../../src/engine/game.js';
import type { FactionId } from '../../src/engine/ids.js';
import { createBot, createGame } from '../../src/headless.js';
import { type HostOptions, openHost } from '../../src/host/host.js';
// A host fetches these on demand, which must take no time on the simulated clock.
import '../../src/host/consent.js';
import '../../src/host/history.js';
import '../../src/host/orders.js';
import type { Viewpoint } from '../../src/host/messages.js';
import type { HostedGame } from '../../src/host/surroundings.js';
import type { Label } from '../../src/storage/label.js';

export class SimulatedClock {
  #now = 0;
  #timers: { at: number; run(): void }[] = [];

  now = () => this.#now;

  setTimeout = (run: () => void, delay: number) => {
    const timer = { at: this.#now + delay, run };
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    return timer;
  };

  clearTimeout = (timer: unknown) => void (this.#timers = this.#timers.filter((each) => each !== timer));

  /** Lets this much time pass, or less if something is so by then. Work takes no time unless it sets a timer. */
  async pass(milliseconds: number, isDone = (): unknown => false) {
    const end = this.#now + milliseconds;
    for (await setImmediate(); this.#timers[0]?.at <= end; await setImmediate()) {
      if (isDone()) return;
      const { at, run } = this.#timers.shift()!;
      this.#now = at;
      run();
    }
    if (!isDone()) this.#now = end;
  }
}

export class MemoryStore {
  /** Each write, with its time. */
  readonly writes: [number, HostedGame][] = [];

  constructor(
    public hosted: HostedGame,
    private readonly clock: SimulatedClock,
  ) {}

  load = async () => this.hosted;

  save = async (base: HostedGame, next: HostedGame) => {
    const { game, label, interim = base.interim } = this.hosted;
    if (base.game !== game || base.label !== label || base.interim !== interim) return false;
    this.writes.push([this.clock.now(), (this.hosted = next)]);
    return true;
  };

  readHistory = async () => {};
}

const overWire = (message: unknown) => JSON.parse(JSON.stringify(message));

export function labelOf(game: Game, people: FactionId[], more: Partial<Label> = {}): Label {
  const others = game.position.state.options.factions.filter((seat) => !people.includes(seat));
  return { name: '', people, bots: Object.fromEntries(others.map((seat) => [seat, 'medium'])), botSeed: 1, ...more };
}

export async function openRoom(hosted: HostedGame, options: Partial<HostOptions> = {}) {
  const clock = (options.clock as SimulatedClock) ?? new SimulatedClock();
  const store = (options.store as MemoryStore) ?? new MemoryStore(hosted, clock);
  const faults: unknown[] = [];
  const host = await openHost({
    store,
    clock,
    loadPacks: async () => {},
    pace: { delay: 1000, isPaused: false },
    onFault: ({ error }) => faults.push(error),
    think: async ({ level, seed }, view, prompt) => createBot({ level, seed }).choose(view, prompt),
    ...options,
  });

  /** A device of its own for this viewpoint, with all that it has been sent, and when. */
  function join(viewpoint: Viewpoint) {
    const heard: [number, string][] = [];
    let connection!: ReturnType<typeof host.connect>;
    const seats = new Seats(
      (_, receive) => {
        connection = host.connect(viewpoint, (message) => {
          heard.push([clock.now(), JSON.stringify(message)]);
          receive(overWire(message));
        });
        return { send: (request) => connection.send(overWire(request)), close: () => connection.close() };
      },
      [viewpoint],
    );
    const asked = (kind?: string) =>
      seats.prompts(viewpoint as FactionId).find((prompt) => (kind ? prompt.kind === kind : prompt.required));
    const answer = (kind: string, given?: object) =>
      seats.play({
        seat: viewpoint as FactionId,
        prompt: asked(kind)!.id,
        answer: { ...(given ?? asked(kind)!.default) },
      });
    return { seats, heard, asked, answer, connection };
  }
  /** Lets the bots make one move, in no time. */
  const step = async () => (await Promise.all([host.step(), clock.pass(0)]))[0];
  return { host, clock, store, faults, join, step };
}

/** A room for a staged position, in which the factions sit as listed. */
export function stagedRoom(position, people: FactionId[], options: Partial<HostOptions> = {}, label = {}) {
  const factions = Object.keys(position.factions) as FactionId[];
  const sharedScreen = people.length > 1 ? factions : [];
  const game = createGame({ factions, seed: 1, sharedScreen, position: { turn: 2, storm: 1, ...position } });
  return openRoom({ game, label: labelOf(game, people, label) }, options);
}

export const AUCTION = {
  phase: 'bidding',
  factions: { guild: { spice: 9 }, fremen: { spice: 9 }, harkonnen: { spice: 9 } },
};

export const topBid = ({ seats }) => seats.view().auction.top?.amount;

export const bid = (amount: number) => ({ do: 'bid', amount });

export const PAUSED = { pace: { delay: 1000, isPaused: true } };
