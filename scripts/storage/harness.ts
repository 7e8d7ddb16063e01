// The page that the kill test, the race and the benchmark drive. It uses a table only as an element would.
import { openDB } from 'idb';
import { createBot } from '../../src/bots/all.js';
import type { Action } from '../../src/engine/game.js';
import { CLASSIC_FACTIONS } from '../../src/engine/ids.js';
import { createTable, type RunningTable, type Setup, type Snapshot } from '../../src/machines/table.js';

let table: RunningTable;
let movesHeard = 0;

function until(isSo: (snapshot: Snapshot) => unknown): Promise<Snapshot> {
  return new Promise((resolve) => {
    const check = () => isSo(table.snapshot) && (stop(), resolve(table.snapshot));
    const stop = table.subscribe(check);
    check();
  });
}

function connect(page: string, setup: Setup | null = null): Promise<Snapshot> {
  table?.disconnect();
  table = createTable({ page, setup, delay: 0 });
  table.listen(({ type }) => (movesHeard += type === 'change' ? 1 : 0));
  table.connect();
  return until(({ status }) => status !== 'loading');
}

/** What a person might answer to the first prompt that the game waits for. */
function choose(seed: number): Action | null {
  const { game, prompts, view } = table.snapshot;
  const prompt = game?.people.flatMap((seat) => prompts(seat)).find(({ required }) => required);
  return prompt ? createBot({ level: 'medium', seed }).choose(view(prompt.seat)!, prompt) : null;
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
  table.subscribe(({ saved, game, view, notices }) => {
    if (notices.length > 0) tell('failed', notices);
    if (saved === 'saved' && game) tell('shown', { id: game.id, view: { ...view('atreides'), log: null } });
  });
  for (;;) {
    const { view } = await until(({ view }) => view()?.result || choose(1));
    await (view()!.result ? table.start({ ...setup, seed: view()!.hidden!.seed + 1 }) : table.play(choose(1)!));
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
  connect: (page: string, setup: Setup) => connect(page, setup).then(({ game }) => game!.id),
  choose,
  async playAt(time: number, action: Action) {
    await new Promise((resolve) => setTimeout(resolve, time - Date.now()));
    return table.play(action);
  },
  hear: (moves: number) => until(() => movesHeard >= moves).then(() => movesHeard),
  hearMore: (moves: number) => harness.hear(movesHeard + moves),
  seen: () => JSON.stringify(table.snapshot.view()),
  /** The file as a table that has not held the game reads it from the database. */
  stored: (id: string) => connect('nowhere').then(() => textOf(id)),

  async shelve(page: string, text: string, copies = 1) {
    await connect(page);
    for (let made = 0; made < copies; made++) {
      const imported = await table.library.import(text);
      if (!imported.ok) throw new Error(JSON.stringify(imported.notice));
      if (made === 0) await table.library.resume(imported.id);
    }
    await connect('nowhere');
  },
  async timeOpening(page: string) {
    const shown = await timed(async () => {
      const { view, prompts } = await connect(page);
      return [view('atreides')!.log, prompts('atreides')];
    });
    return { shown, whole: shown + (await timed(() => table.history.open('atreides'))) };
  },
  async timeSteps(steps: number) {
    const times = [];
    for (let made = 0; made < steps; made++) {
      times.push(await timed(() => (table.history.step(-1), table.snapshot.view('atreides')!.log)));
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
