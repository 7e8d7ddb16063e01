// The page that the kill test, the race and the benchmark drive. It uses a table only as an element would.
import { openDB } from 'idb';
import '../../src/packs/at-hand.js';
import { createBot } from '../../src/bots/create.js';
import type { Action } from '../../src/engine/game.js';
import { CLASSIC_FACTIONS } from '../../src/engine/ids.js';
import { LocalGames } from '../../src/local/games.js';
import type { Setup } from '../../src/local/setup.js';
import { checkChart } from '../../src/machines/play.js';
import { GameStore } from '../../src/storage/store.js';

let table: LocalGames;
let movesHeard = 0;

function until(isSo: () => unknown): Promise<void> {
  return new Promise((resolve) => {
    const check = () => isSo() && (stop(), resolve());
    const stop = table.changes.add(check);
    check();
  });
}

async function connect(page: string, setup: Setup | null = null): Promise<void> {
  table?.disconnect();
  table = new LocalGames({ page, setup, delay: 0 });
  table.connect();
  await until(() => table.status !== 'loading');
  table.seats?.happenings.add(({ type }) => {
    movesHeard += type === 'change' ? 1 : 0;
    table.changes.tell();
  });
}

/** What a person might answer to the first prompt that the game waits for. */
function choose(seed: number): Action | null {
  const { seats } = table;
  const prompt = seats?.people.flatMap((seat) => seats.prompts(seat)).find(({ required }) => required);
  return prompt ? createBot({ level: 'medium', seed }).choose(seats!.view(prompt.seat), prompt) : null;
}

async function textOf(id: string): Promise<string> {
  const outcome = await table.library.export(id);
  if (!outcome.ok) throw new Error(JSON.stringify(outcome.notice));
  return outcome.text;
}

/** It blocks until the script has the message, so that nothing is shown which the script does not know of. */
function tell(what: string, body: unknown): string {
  const request = new XMLHttpRequest();
  request.open('POST', `/${what}`, false);
  request.send(JSON.stringify(body));
  return request.responseText;
}

/** Reports what is stored, and then plays game after game as fast as it can. */
async function playUntilKilled(): Promise<never> {
  await connect('nowhere');
  const files: Record<string, string> = {};
  for (const { id } of await table.library.list()) files[id] = await textOf(id);
  const setup: Setup = { factions: [...CLASSIC_FACTIONS], people: ['atreides'], seed: Number(tell('stored', files)) };
  await connect('killed', setup);
  table.changes.add(() => {
    const { saved, game, seats, troubles } = table;
    if (troubles.notices.length > 0) tell('failed', troubles.notices);
    if (saved === 'saved' && game) tell('shown', { id: game.id, view: { ...seats!.view('atreides'), log: null } });
  });
  for (;;) {
    await until(() => table.seats!.isOver || choose(1));
    const { result, hidden } = table.seats!.view();
    await (result ? table.start({ ...setup, seed: hidden!.seed! + 1 }) : table.seats!.play(choose(1)!));
  }
}

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The database's version, and every key and record of each store. */
async function dump() {
  const database = await openDB('dune-table');
  const stores: Record<string, [IDBValidKey, unknown][]> = {};
  for (const name of database.objectStoreNames) {
    const [keys, records] = [await database.getAllKeys(name), await database.getAll(name)];
    stores[name] = keys.map((key, at) => [key, records[at]]);
  }
  database.close();
  return { version: database.version, stores };
}

export const harness = {
  dump,
  connect: (page: string, setup: Setup) => connect(page, setup).then(() => table.game!.id),
  choose,
  async playAt(time: number, action: Action) {
    await new Promise((resolve) => setTimeout(resolve, time - Date.now()));
    return table.seats!.play(action);
  },
  hear: (moves: number) => until(() => movesHeard >= moves).then(() => movesHeard),
  hearMore: (moves: number) => harness.hear(movesHeard + moves),
  seen: () => JSON.stringify(table.seats!.view()),
  /** The file as a table that has not held the game reads it from the database. */
  stored: (id: string) => connect('nowhere').then(() => textOf(id)),

  async store(page: string, text: string, copies = 1) {
    await connect(page);
    for (let made = 0; made < copies; made++) {
      const imported = await table.library.import(text);
      if (!imported.ok) throw new Error(JSON.stringify(imported.notice));
      if (made === 0) await table.library.resume(imported.id);
    }
    await connect('nowhere');
  },
  /** A game's first backup reads all of it once. That belongs to its import, and not to each later visit. */
  async backUp() {
    const store = new GameStore('dune-table', { checkChart });
    await store.backup.recover();
    await store.backup.flush();
    store.close();
  },
  async timeOpening(page: string) {
    const shown = await timed(async () => {
      await connect(page);
      return [table.seats!.view('atreides').log, table.seats!.prompts('atreides')];
    });
    return { shown, whole: shown + (await timed(() => table.seats!.openHistory('atreides'))) };
  },
  /** From the start of opening the page's game until a move in it has been saved, and the move's own part of that. */
  async timeFirstMove(page: string, wait: number) {
    const opening = await timed(() => connect(page));
    await new Promise((resolve) => setTimeout(resolve, wait));
    const action = choose(1)!;
    const move = await timed(async () => {
      await table.caughtUp();
      const outcome = await table.seats!.play(action);
      if (!outcome.ok || table.saved !== 'saved') throw new Error(JSON.stringify(outcome));
    });
    return { opening, move };
  },
  async timeSteps(steps: number) {
    const times = [];
    for (let made = 0; made < steps; made++) {
      times.push(await timed(() => table.seats!.step(-1).then(() => table.seats!.view('atreides').log)));
    }
    return times;
  },
  async timeListing() {
    let games = 0;
    const time = await timed(async () => (games = (await table.library.list()).length));
    return { games, time };
  },
};

Object.assign(window, { harness });
if (location.search === '?kill') playUntilKilled().catch((error) => tell('failed', String(error)));
