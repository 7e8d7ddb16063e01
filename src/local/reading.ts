// Reading the open game's earlier moves in the background, so that all of it can be exported if storage is lost.
import { BadSave } from '../storage/bad-save.js';
import type { StoredGame } from '../storage/records.js';
import { noticeOf } from './notices.js';
import type { OpenGame, Page } from './page.js';
import { caughtUp, standInFor } from './saving.js';

/** A message is not held back in a hidden tab, as a timer would be. */
const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** `read` is `null` if the stored moves were replaced meanwhile. A failure of storage is told, and mended, as a failed save is. */
async function afterReading(page: Page, open: OpenGame, read: { trouble?: unknown } | null): Promise<OpenGame> {
  if (read && !read.trouble) return { ...open, earlier: undefined };
  if (read?.trouble instanceof BadSave) return standInFor(open, read.trouble);
  if (read) return { ...open, earlier: 'failed', unsaved: open.unsaved ?? noticeOf(read.trouble) };
  const latest = await caughtUp(page, open);
  return latest.id === open.id ? { ...latest, earlier: latest.unsaved ? 'failed' : 'unread' } : latest;
}

/** Begins the reading if it is due. It gives way to every job, and so to every move, and stops if the game has left the page. */
export function withReading(page: Page, open: OpenGame): OpenGame {
  if (open.earlier !== 'unread' && (open.earlier !== 'failed' || open.unsaved)) return open;
  const mayGoOn = async (): Promise<boolean> => {
    await nextTask();
    await page.idle();
    return [page.open, ...page.outbox.all()].some((each) => each?.earlier === earlier);
  };
  const earlier: Promise<unknown> = mayGoOn()
    .then(() => page.store.complete(open as StoredGame, mayGoOn))
    .catch((trouble: unknown) => ({ trouble }))
    .then((read) =>
      page.run(async (now) => (now?.earlier === earlier ? { open: await afterReading(page, now, read) } : {})),
    );
  return { ...open, earlier };
}

/** Resolves once no earlier moves are being read. A reading that has failed gets one more try. It is not for use in a job. */
export async function historyRead(page: Page): Promise<void> {
  if (page.open?.earlier === 'failed')
    await page.run(async (open) => (open?.earlier === 'failed' ? { open: { ...open, earlier: 'unread' } } : {}));
  for (let awaited; page.open?.earlier !== awaited;) await (awaited = page.open?.earlier);
  await Promise.all(page.outbox.all().map(({ earlier }) => earlier));
}
