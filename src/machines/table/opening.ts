// Which game comes onto the table: the page's own, a new one, or one from the library.
import { StorageFailure } from '../../storage/database.js';
import type { PageRecord } from '../../storage/records.js';
import type { Setup } from './face.js';
import { apart, seated } from './keeping.js';
import { dealt, mismatchOf, termsOf } from './setup.js';
import { type Change, type Desk, isStorageTrouble, NOT_POSSIBLE, noticeOf, type Sitting } from './sitting.js';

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
  desk.isPageUnread = trouble instanceof StorageFailure;
  return { sitting: trouble ? apart(rest, trouble) : { ...rest, unsaved: null } };
}

export async function start(desk: Desk, setup: Setup, onlyIfVacant = false): Promise<Change> {
  const kept = await dealt(desk, setup);
  if ('code' in kept) return { failure: kept };
  desk.agreed = termsOf(desk.settings.setup);
  desk.isPageUnread = false;
  const sitting = await seated(desk, kept, onlyIfVacant);
  return sitting ? { sitting, mismatch: null } : openPage(desk);
}

export async function openPage(desk: Desk): Promise<Change> {
  const { setup } = desk.settings;
  desk.outbox.adopt();
  const held = desk.outbox.page(desk.page);
  const page = held ?? (await desk.shelf.page(desk.page).catch((error: StorageFailure) => error));
  if (page instanceof StorageFailure) {
    const unsaved = noticeOf(page);
    const kept = setup && (await dealt(desk, setup));
    desk.agreed = termsOf(setup);
    desk.isPageUnread = true;
    if (!kept || 'code' in kept) return { failure: kept ?? unsaved };
    return { sitting: { ...kept, stamp: null, unsaved, isStandIn: true } };
  }
  return page ? openPageAt(desk, page) : setup ? start(desk, setup, true) : {};
}

const heldOrOpened = async (desk: Desk, id: string): Promise<Change> => {
  const held = desk.outbox.get(id);
  return held ? { sitting: held } : opened(desk, id);
};

export async function openPageAt(desk: Desk, page: PageRecord): Promise<Change> {
  desk.agreed = page.setup;
  const change = await heldOrOpened(desk, page.id);
  desk.isPageUnread = change.sitting
    ? Boolean(change.sitting.isStandIn) && isStorageTrouble(change.sitting.unsaved)
    : isStorageTrouble(change.failure);
  return { ...change, mismatch: change.sitting ? mismatchOf(desk) : null };
}

/** A reload would show another game until this is stored, so the game counts as unsaved if it fails. */
async function shownOnPage(desk: Desk, sitting: Sitting): Promise<Sitting> {
  desk.agreed = termsOf(desk.settings.setup);
  desk.isPageUnread = false;
  if (sitting.unsaved) return { ...sitting, isStandIn: sitting.isStandIn && !isStorageTrouble(sitting.unsaved) };
  try {
    await desk.shelf.setPage(desk.page, { id: sitting.id, setup: desk.agreed });
    return sitting;
  } catch (error) {
    const whole = sitting.isPartial ? (await completed(desk, sitting)).sitting : null;
    return { ...(whole ?? sitting), unsaved: whole?.unsaved ?? noticeOf(error) };
  }
}

export async function resume(desk: Desk, id: string): Promise<Change> {
  const change = await heldOrOpened(desk, id);
  return change.sitting ? { sitting: await shownOnPage(desk, change.sitting), mismatch: null } : change;
}

export async function leave(desk: Desk): Promise<Change> {
  desk.agreed = termsOf(desk.settings.setup);
  desk.isPageUnread = false;
  // If this fails, a reload shows the game that was left. Nothing is lost, so nothing is said.
  await desk.shelf.setPage(desk.page, null).catch(() => {});
  return { sitting: null, mismatch: null };
}

export async function resolveMismatch(desk: Desk, sitting: Sitting | null, choice: 'keep' | 'new'): Promise<Change> {
  if (!sitting || !desk.settings.setup) return NOT_POSSIBLE;
  if (choice === 'new') return start(desk, desk.settings.setup);
  return { sitting: await shownOnPage(desk, sitting), mismatch: null };
}
