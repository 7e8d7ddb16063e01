// Reading the open game's earlier moves in the background, so that all of it can be exported if storage is lost.
import { StorageFailure } from '../storage/database.js';
import type { StoredGame } from '../storage/records.js';
import type { Change, OpenGame, Page } from './page.js';
import { caughtUp, standInFor } from './saving.js';

/** A message is not held back in a hidden tab, as a timer would be. */
const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** `read` is `null` if the stored moves were replaced meanwhile. */
async function afterReading(page: Page, open: OpenGame, read: Pick<StoredGame, 'trouble'> | null): Promise<Change> {
  if (read && !read.trouble) return { open };
  const latest = read ? open : await caughtUp(page, open);
  if (!read && !latest.unsaved) return { open: { ...latest, isPartial: true } };
  if (latest.id !== open.id || latest.unsaved?.code === 'game-deleted') return { open: latest };
  const trouble = read?.trouble ?? new StorageFailure('lost', 'Its earlier moves could not be read.');
  page.isUnread = trouble instanceof StorageFailure;
  return { open: standInFor(latest, trouble) };
}

/** The reading gives way to every job, and so to every move. It stops if the game has left the page. */
export function withReading(page: Page, open: OpenGame): OpenGame {
  const mayGoOn = async (): Promise<boolean> => {
    await nextTask();
    await page.idle();
    return [page.open, ...page.outbox.all()].some((each) => each?.reading === reading);
  };
  const reading: Promise<unknown> = mayGoOn()
    .then(() => page.store.complete(open as StoredGame, mayGoOn))
    .catch((error: unknown) => ({ trouble: new StorageFailure('lost', error) }))
    .then((read) =>
      page.run(async (now) =>
        now?.reading === reading ? afterReading(page, { ...now, reading: undefined }, read) : {},
      ),
    );
  return { ...open, isPartial: false, reading };
}

/** Resolves once no earlier moves are being read. It is not for use inside a job. */
export async function historyRead(page: Page): Promise<void> {
  for (let awaited; page.open?.reading !== awaited;) await (awaited = page.open?.reading);
  await Promise.all(page.outbox.all().map(({ reading }) => reading));
}
