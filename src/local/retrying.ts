// Saving, unasked, what storage would not take before. A try that may stall is made outside the page's jobs, so
// that play goes on meanwhile; only what has just worked is then done in a job.
import { isStorageTrouble } from './notices.js';
import { openPageAt, start } from './opening.js';
import type { Change, OpenGame, Page } from './page.js';
import { historyRead } from './reading.js';
import { caughtUp, isRetried, savedIfPossible } from './saving.js';

/** Has a game in the outbox for as long as it is unsaved. */
export function hold({ outbox }: Page, open: OpenGame): void {
  if (open.unsaved) outbox.put(open);
  else outbox.delete(open.id);
}

/** Brings the outbox up to date with what a job has done to the open game. */
export function track(page: Page, before: OpenGame | null, after: OpenGame | null): void {
  const { outbox, name, agreed, settings } = page;
  if (page.isUnread || after?.unsaved) outbox.retryLater();
  if (after === before || settings.spectator) return;
  if (before?.isStandIn && before.id !== after?.id) {
    // Bots may have played in it while storage was blocked, and it stays if a person chose another game.
    const isWorthKeeping = isStorageTrouble(before.unsaved) && before.game.history.earlier && outbox.get(before.id);
    if (isWorthKeeping) outbox.put({ ...before, isStandIn: false });
    else outbox.delete(before.id);
  }
  if (after) hold(page, after);
  outbox.setPage(name, after?.unsaved ? { id: after.id, setup: agreed } : null);
}

async function saveHeld(page: Page, open: OpenGame | null, id: string): Promise<Change> {
  const held = page.outbox.get(id);
  if (!held) return {};
  const change = await savedIfPossible(page, held);
  if (open?.id === id) return change;
  hold(page, change.open);
  return { notice: change.notice, ...(!change.open.unsaved && !open?.unsaved && { isStorageMended: true }) };
}

/** The page's own game replaces its stand-in, unless a person has played in that meanwhile. */
async function readPage(page: Page): Promise<void> {
  const record = await page.store.page(page.name);
  await page.run(async (open) => {
    if (!page.isUnread) return {};
    page.isUnread = false;
    if (open && !open.isStandIn) return {};
    if (!record) {
      if (open) return { open: { ...open, isStandIn: false } };
      return page.settings.setup ? start(page, page.settings.setup, true) : { isStorageMended: true };
    }
    const change = await openPageAt(page, record);
    const { next, failure } = change;
    if (!next)
      return isStorageTrouble(failure) ? {} : { failure, ...(open && { open: { ...open, unsaved: failure! } }) };
    if (open) page.outbox.delete(open.id);
    return change;
  });
}

/** Says whether anything is left to try. */
export async function retry(page: Page): Promise<boolean> {
  const isUnread = (): boolean => page.isUnread && page.isConnected;
  const isBehind = (): boolean => page.settings.spectator && page.isConnected && isStorageTrouble(page.open?.unsaved);
  const due = (): OpenGame[] => page.outbox.all().filter(isRetried);
  try {
    if (isUnread()) await readPage(page);
    // The failure may have been the loss of the whole database, with games that this page has never held.
    else if (due().length > 0 || isBehind()) await page.store.backup.recover();
  } catch {
    return true;
  }
  // A spectator has nothing to save, and only reads again.
  if (isBehind())
    await page.run(async (open) => (open ? { open: await caughtUp(page, { ...open, unsaved: null }) } : {}));
  await historyRead(page);
  for (const { id } of due()) {
    const contents = page.outbox.get(id);
    if (!contents) continue;
    const written = await page.store
      .writeAhead({ contents, base: contents.revision, mayReplace: true })
      .catch(() => null);
    if (written) await page.run((open) => saveHeld(page, open, id));
  }
  return isUnread() || isBehind() || due().length > 0;
}
