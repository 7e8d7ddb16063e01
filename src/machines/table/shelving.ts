// Changes to the library: renaming, copying, importing and deleting. A table fetches this when it first makes one.
import { shortened } from '../../engine/prompts/reading.js';
import type { FileContents } from '../../storage/text.js';
import { fetched, NotFetched } from '../../packs/fetching.js';
import { BadSave } from '../../storage/bad-save.js';
import { named } from '../../storage/label.js';
import { type Kept, newToken } from '../../storage/records.js';
import { keep, write } from './keeping.js';
import { missing } from './library.js';
import { hold } from './retrying.js';
import { checkLevels, labelForAll } from './setup.js';
import { type Change, type Desk, noticeOf, type Sitting } from './sitting.js';

/** A game with its whole history, which is checked. */
async function whole(desk: Desk, id: string): Promise<Sitting | null> {
  const unsaved = desk.outbox.get(id);
  if (unsaved) return unsaved;
  const opened = await desk.shelf.open(id);
  if (!opened) return null;
  const stored = opened.trouble ? opened : await desk.shelf.complete(opened);
  if (stored?.trouble) throw stored.trouble;
  return stored ? { ...stored, unsaved: null } : whole(desk, id);
}

/** Runs a job on any game of the library. */
async function withGame(desk: Desk, id: string, job: (found: Sitting) => Promise<Change>): Promise<Change> {
  try {
    const found = await whole(desk, id);
    return found ? await job(found) : missing(id);
  } catch (error) {
    return { failure: noticeOf(error, id) };
  }
}

async function add(desk: Desk, contents: Omit<Kept, 'id'>): Promise<Change> {
  const kept = { ...contents, id: newToken() };
  const reply = { id: kept.id };
  try {
    await write(desk, kept, null);
    return { reply };
  } catch (error) {
    const unsaved = noticeOf(error);
    desk.outbox.put({ ...kept, stamp: null, unsaved });
    return { reply, notice: unsaved };
  }
}

export function rename(desk: Desk, sitting: Sitting | null, id: string, name: string): Promise<Change> {
  const renamed = (found: Sitting): Sitting => ({ ...found, label: named(found.label, name) });
  if (sitting?.id === id) return keep(desk, sitting, renamed);
  return withGame(desk, id, async (found) => {
    const { sitting: after, failure, notice } = await keep(desk, found, renamed);
    hold(desk, after!);
    return { failure, notice: notice ?? after!.unsaved ?? undefined };
  });
}

export const copy = (desk: Desk, id: string, name?: string): Promise<Change> =>
  withGame(desk, id, ({ label, game }) => add(desk, { game, label: named(label, name) }));

export async function importGame(desk: Desk, file: Blob | FileContents): Promise<Change> {
  const fileName = file instanceof File ? shortened(file.name, 100) : undefined;
  try {
    const { loadPacksAndOpen } = await fetched(import('../../storage/format.js'));
    const { game, label } = await loadPacksAndOpen(file, desk.release);
    if (label) checkLevels(label);
    return { ...(await add(desk, { game, label: label ?? labelForAll(game) })), isImported: true };
  } catch (error) {
    if (error instanceof NotFetched) throw error;
    if (!(error instanceof BadSave))
      return { failure: { code: 'file-not-json', fileName, detail: shortened(String(error)) } };
    return { failure: { code: `file-${error.flaw}`, fileName, field: error.field, detail: error.detail } };
  }
}

export async function deleteGame(desk: Desk, sitting: Sitting | null, id: string): Promise<Change> {
  try {
    await desk.shelf.remove(id);
  } catch (error) {
    if (desk.outbox.get(id)?.stamp !== null) return { failure: noticeOf(error) };
    // No write of it is known to have committed, but one still may.
    desk.shelf.backup.register.noteDeleted(id);
  }
  desk.outbox.delete(id);
  desk.tabs.announce(id);
  return sitting?.id === id ? { sitting: null, mismatch: null } : {};
}
