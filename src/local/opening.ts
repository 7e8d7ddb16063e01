// Which game comes onto the table: the page's own, a new one, or one from the library.
import { StorageFailure } from '../storage/database.js';
import type { LabelledGame, PageRecord } from '../storage/records.js';
import { playing } from './fetching.js';
import { isStorageTrouble, type Notice, noticeOf } from './notices.js';
import { type Change, NOT_DONE, type OpenGame, type Page } from './page.js';
import { storedForPage } from './saving.js';
import { mismatchOf, type Setup, termsOf } from './setup.js';

export const prepare = (page: Page, setup?: Setup | null): void =>
  void page.release.loadPacks({ ...setup }).catch(() => {});

function dealt(page: Page, setup: Setup): Promise<LabelledGame | Notice> {
  prepare(page, setup);
  return playing().then((code) => code.dealt(page, setup), noticeOf);
}

export async function openStored(page: Page, id: string): Promise<Change> {
  prepare(page);
  try {
    const stored = await page.store.open(id);
    if (!stored) return { failure: { code: 'game-missing', id } };
    const { trouble, ...rest } = stored;
    return { next: { ...rest, unsaved: trouble ? noticeOf(trouble) : null, earlier: trouble ? undefined : 'unread' } };
  } catch (error) {
    return { failure: noticeOf(error, id) };
  }
}

/** A person has chosen what the page shows, whatever its attributes or its record say. */
function settle(page: Page): void {
  page.agreed = termsOf(page.settings.setup);
  page.isUnread = false;
}

export async function start(page: Page, setup: Setup, onlyIfVacant = false): Promise<Change> {
  if (page.settings.spectator) return NOT_DONE;
  const contents = await dealt(page, setup);
  if ('code' in contents) return { failure: contents };
  settle(page);
  const next = await storedForPage(page, contents, onlyIfVacant);
  return next ? { next, mismatch: null } : openPage(page);
}

export async function openPage(page: Page): Promise<Change> {
  const { setup } = page.settings;
  if (setup) prepare(page, setup);
  page.outbox.adopt();
  const record =
    page.outbox.page(page.name) ?? (await page.store.page(page.name).catch((error: StorageFailure) => error));
  if (record instanceof StorageFailure) {
    const unsaved = noticeOf(record);
    const contents = setup && (await dealt(page, setup));
    page.agreed = termsOf(setup);
    page.isUnread = true;
    if (!contents || 'code' in contents) return { failure: contents ?? unsaved };
    return { next: { ...contents, revision: null, unsaved, isStandIn: true } };
  }
  return record ? openPageAt(page, record) : setup ? start(page, setup, true) : {};
}

async function openAny(page: Page, id: string): Promise<Change> {
  const unsaved = page.outbox.get(id);
  // Its reading may have stopped when it left the table.
  return unsaved ? { next: { ...unsaved, earlier: unsaved.earlier && 'unread' } } : openStored(page, id);
}

export async function openPageAt(page: Page, record: PageRecord): Promise<Change> {
  page.agreed = record.setup;
  const change = await openAny(page, record.id);
  const { next, failure } = change;
  page.isUnread = next ? Boolean(next.isStandIn) && isStorageTrouble(next.unsaved) : isStorageTrouble(failure);
  return { ...change, mismatch: next ? mismatchOf(page) : null };
}

/** A reload would show another game until this is stored, so the game counts as unsaved if it fails. */
async function boundToPage(page: Page, open: OpenGame): Promise<OpenGame> {
  settle(page);
  if (open.unsaved) return { ...open, isStandIn: open.isStandIn && !isStorageTrouble(open.unsaved) };
  try {
    await page.store.setPage(page.name, { id: open.id, setup: page.agreed });
    return open;
  } catch (error) {
    return { ...open, unsaved: noticeOf(error) };
  }
}

export async function resume(page: Page, open: OpenGame | null, id: string): Promise<Change> {
  if (open?.id === id) return { open: await boundToPage(page, open), mismatch: null };
  const change = await openAny(page, id);
  return change.next ? { next: await boundToPage(page, change.next), mismatch: null } : change;
}

export async function leave(page: Page): Promise<Change> {
  settle(page);
  // If this fails, a reload shows the game that was left. Nothing is lost, so nothing is said.
  await page.store.setPage(page.name, null).catch(() => {});
  return { next: null, mismatch: null };
}

export async function resolveMismatch(page: Page, open: OpenGame | null, choice: 'keep' | 'new'): Promise<Change> {
  const { setup } = page.settings;
  if (!open || !setup || !mismatchOf(page)) return NOT_DONE;
  return choice === 'new' ? start(page, setup) : resume(page, open, open.id);
}
