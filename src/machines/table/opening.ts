// Which game comes onto the table: the page's own, a new one, or one from the library.
import { StorageFailure } from '../../storage/database.js';
import type { Setup } from './face.js';
import { apart, seated } from './keeping.js';
import { dealt, mismatchOf, termsOf } from './setup.js';
import { type Change, type Desk, NOT_POSSIBLE, noticeOf, type Sitting } from './sitting.js';

export async function opened(desk: Desk, id: string): Promise<Change> {
  try {
    const stored = await desk.shelf.open(id);
    if (!stored) return { failure: { code: 'game-missing', id } };
    const { trouble, ...rest } = stored;
    return { sitting: { ...rest, unsaved: trouble ? noticeOf(trouble) : null, isPartial: !trouble } };
  } catch (error) {
    return { failure: noticeOf(error, id) };
  }
}

/** Reads the rest of the history. Nothing is written to a game before all of it has been found sound. */
export async function completed(desk: Desk, sitting: Sitting): Promise<Change> {
  const stored = await desk.shelf.complete({ ...sitting, stamp: sitting.stamp! });
  if (!stored) return { sitting: null, ...(await opened(desk, sitting.id)) };
  const { trouble, ...rest } = stored;
  return { sitting: trouble ? apart(rest, trouble) : { ...rest, unsaved: null } };
}

export async function start(desk: Desk, setup: Setup, onlyIfVacant = false): Promise<Change> {
  const kept = await dealt(desk, setup);
  if ('code' in kept) return { failure: kept };
  desk.agreed = termsOf(desk.settings.setup);
  const sitting = await seated(desk, kept, onlyIfVacant);
  return sitting ? { sitting, mismatch: null } : openPage(desk);
}

export async function openPage(desk: Desk): Promise<Change> {
  const { setup } = desk.settings;
  const page = await desk.shelf.page(desk.page).catch((error: StorageFailure) => error);
  if (page instanceof StorageFailure) {
    const unsaved = noticeOf(page);
    const kept = setup && (await dealt(desk, setup));
    desk.agreed = termsOf(setup);
    return !kept || 'code' in kept ? { failure: kept ?? unsaved } : { sitting: { ...kept, stamp: null, unsaved } };
  }
  if (!page) return setup ? start(desk, setup, true) : {};
  desk.agreed = page.setup;
  const change = await opened(desk, page.id);
  return { ...change, mismatch: change.sitting ? mismatchOf(desk) : null };
}

/** If this fails, a reload shows the game from before. No game is lost, so nothing is said. */
async function showOnPage(desk: Desk, id: string | null): Promise<void> {
  desk.agreed = termsOf(desk.settings.setup);
  await desk.shelf.setPage(desk.page, id === null ? null : { id, setup: desk.agreed }).catch(() => {});
}

export async function resume(desk: Desk, id: string): Promise<Change> {
  const unsaved = desk.memory.get(id);
  const change = unsaved ? { sitting: unsaved } : await opened(desk, id);
  if (!change.sitting) return change;
  if (change.sitting.stamp) await showOnPage(desk, id);
  return { ...change, mismatch: null };
}

export async function leave(desk: Desk): Promise<Change> {
  await showOnPage(desk, null);
  return { sitting: null, mismatch: null };
}

export async function resolveMismatch(desk: Desk, sitting: Sitting | null, choice: 'keep' | 'new'): Promise<Change> {
  if (!sitting || !desk.settings.setup) return NOT_POSSIBLE;
  if (choice === 'new') return start(desk, desk.settings.setup);
  if (sitting.stamp) await showOnPage(desk, sitting.id);
  else desk.agreed = termsOf(desk.settings.setup);
  return { mismatch: null };
}
