// All of a page's games: the stored ones, and those that could not be stored.
import { fetched } from '../loading/fetching.js';
import { type Entry, summaryOf } from '../storage/records.js';
import { fileWith } from '../storage/release.js';
import type { FileContents } from '../storage/text.js';
import type * as Edits from './library-edits.js';
import { type Done, noticeOf } from './notices.js';
import { resume } from './opening.js';
import { type Change, type Job, missing, type OpenGame, type Page } from './page.js';

export type { Entry };

/** Runs a person's command after all that they asked for before it, and with `needsHistory` after the reading too. */
export type RunCommand = <More = unknown>(job: Job, needsHistory?: boolean) => Promise<Done<More>>;

const edits = (): Promise<typeof Edits> => fetched(import('./library-edits.js'));

async function exportGame(page: Page, open: OpenGame | null, id: string): Promise<Change> {
  const held = open?.id === id ? open : page.outbox.get(id);
  try {
    const text = held ? fileWith(held.game, { table: held.label }) : await page.store.export(id);
    return text === null ? missing(id) : { reply: { text } };
  } catch (error) {
    return { failure: noticeOf(error, id) };
  }
}

const unsavedEntry = ({ id, label: { name, people }, game }: OpenGame): Entry => ({
  id,
  name,
  condition: 'unsaved',
  updatedAt: null,
  summary: summaryOf(game),
  people,
});

export class Library {
  constructor(
    private readonly page: Page,
    private readonly command: RunCommand,
  ) {}

  /** The latest played first. It waits its turn, so that it shows what the commands before it did. */
  async list(): Promise<Entry[]> {
    const { store, outbox } = this.page;
    await this.command(async () => ({}));
    outbox.adopt();
    const stored = await store.list().catch((): Entry[] => []);
    const others = stored.filter(({ id }) => !outbox.get(id));
    return [...outbox.all().map(unsavedEntry), ...others.sort((a, b) => (b.updatedAt ?? 0) - (a.updatedAt ?? 0))];
  }

  resume(id: string): Promise<Done> {
    return this.command((open) => resume(this.page, open, id));
  }

  rename(id: string, name: string): Promise<Done> {
    return this.command(async (open) => (await edits()).rename(this.page, open, id, name));
  }

  copy(id: string, name?: string): Promise<Done<{ id: string }>> {
    return this.command(async () => (await edits()).copy(this.page, id, name), true);
  }

  /** The file's text, of a damaged or unsaved game too. */
  export(id: string): Promise<Done<{ text: string }>> {
    return this.command((open) => exportGame(this.page, open, id), true);
  }

  /** Adds a file's game to the library, under a new id. */
  import(file: Blob | FileContents): Promise<Done<{ id: string }>> {
    return this.command(async () => (await edits()).importGame(this.page, file));
  }

  /** It does not ask: have the person confirm first. */
  delete(id: string): Promise<Done> {
    return this.command(async (open) => (await edits()).deleteGame(this.page, open, id));
  }
}
