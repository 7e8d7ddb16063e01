// Changes to the library: renaming, copying, importing and deleting. A page fetches this when it first makes one.
import type { Game } from '../engine/game.js';
import { shortened } from '../engine/prompts/reading.js';
import { fetched, NotFetched } from '../loading/fetching.js';
import { BadSave } from '../storage/bad-save.js';
import { type Label, named } from '../storage/label.js';
import { type LabelledGame, newToken } from '../storage/records.js';
import type { FileContents } from '../storage/text.js';
import { noticeOf } from './notices.js';
import { type Change, missing, type OpenGame, type Page } from './page.js';
import { hold } from './retrying.js';
import { isOvertaken, save, write } from './saving.js';
import { checkLevels } from './dealing.js';

/** A game with its whole history, which is checked. */
async function whole(page: Page, id: string): Promise<OpenGame | null> {
  const unsaved = page.outbox.get(id);
  if (unsaved) return unsaved;
  const opened = await page.store.open(id);
  if (!opened) return null;
  const stored = opened.trouble ? opened : await page.store.complete(opened);
  if (stored?.trouble) throw stored.trouble;
  return stored ? { ...stored, unsaved: null } : whole(page, id);
}

/** Runs a job on any game of the library. */
async function withGame(page: Page, id: string, job: (found: OpenGame) => Promise<Change>): Promise<Change> {
  try {
    const found = await whole(page, id);
    return found ? await job(found) : missing(id);
  } catch (error) {
    return { failure: noticeOf(error, id) };
  }
}

async function add(page: Page, given: Omit<LabelledGame, 'id'>): Promise<Change> {
  const contents = { ...given, id: newToken() };
  const reply = { id: contents.id };
  try {
    await write(page, contents, null);
    return { reply };
  } catch (error) {
    const unsaved = noticeOf(error);
    page.outbox.put({ ...contents, revision: null, unsaved });
    return { reply, notice: unsaved };
  }
}

/** A name competes with no move, so it is given to whatever another tab has stored meanwhile. */
async function renamed(page: Page, found: OpenGame, name: string): Promise<Change & { open: OpenGame }> {
  const change = await save(page, found, { label: named(found.label, name) });
  return isOvertaken(change) ? renamed(page, change.open, name) : change;
}

export function rename(page: Page, open: OpenGame | null, id: string, name: string): Promise<Change> {
  if (open?.id === id) return renamed(page, open, name);
  return withGame(page, id, async (found) => {
    const { open: after, notice } = await renamed(page, found, name);
    hold(page, after);
    return { notice: notice ?? after.unsaved ?? undefined };
  });
}

export const copy = (page: Page, id: string, name?: string): Promise<Change> =>
  withGame(page, id, ({ label, game }) => add(page, { game, label: named(label, name) }));

export async function importGame(page: Page, file: Blob | FileContents): Promise<Change> {
  const fileName = file instanceof File ? shortened(file.name, 100) : undefined;
  try {
    const { loadPacksAndOpen } = await fetched(import('../storage/format.js'));
    const { game, label, notes } = await loadPacksAndOpen(file, page.release);
    if (label) checkLevels(label);
    const kept = notes ? { notes } : {};
    return { ...(await add(page, { game, label: { ...(label ?? labelForAll(game)), ...kept } })), isImported: true };
  } catch (error) {
    if (error instanceof NotFetched) throw error;
    if (!(error instanceof BadSave))
      return { failure: { code: 'file-not-json', fileName, detail: shortened(String(error)) } };
    return { failure: { code: `file-${error.flaw}`, fileName, field: error.field, detail: error.detail } };
  }
}

export async function deleteGame(page: Page, open: OpenGame | null, id: string): Promise<Change> {
  try {
    await page.store.remove(id);
  } catch (error) {
    if (page.outbox.get(id)?.revision !== null) return { failure: noticeOf(error) };
    // No write of it is known to have committed, but one still may.
    page.store.backup.register.noteDeleted(id);
  }
  page.outbox.delete(id);
  page.tabs.announce(id);
  return open?.id === id ? { next: null, mismatch: null } : {};
}

/** A file from `save` says nothing of who plays. People take every seat, so that no bot moves unasked. */
const labelForAll = (game: Game): Label => ({
  name: '',
  people: game.position.state.options.factions,
  bots: {},
  botSeed: 1,
});
