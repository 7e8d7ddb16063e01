// Saving, unasked, what storage would not take before. A try that may stall is made outside the table's queue, so
// that play goes on meanwhile; only what has just worked is then done in a job.
import type { Levers } from './controls.js';
import { caughtUp, isRetried, savedIfPossible } from './keeping.js';
import { openPageAt, start } from './opening.js';
import { type Change, type Desk, isStorageTrouble, type Sitting } from './sitting.js';

/** Keeps a game in the outbox for as long as it is unsaved. */
export function hold({ outbox }: Desk, sitting: Sitting): void {
  if (sitting.unsaved) outbox.put(sitting);
  else outbox.delete(sitting.id);
}

/** Brings the outbox up to date with what a job has done to the game on the table. */
export function track(desk: Desk, before: Sitting | null, { sitting }: Change): void {
  const { outbox, page, agreed, settings } = desk;
  if (desk.isPageUnread || sitting?.unsaved) outbox.retryLater();
  if (sitting === undefined || settings.spectator) return;
  if (before?.isStandIn && before.id !== sitting?.id) {
    // Bots may have played in it while storage was blocked, and it stays if a person chose another game.
    const isWorthKeeping = isStorageTrouble(before.unsaved) && before.game.history.earlier && outbox.get(before.id);
    if (isWorthKeeping) outbox.put({ ...before, isStandIn: false });
    else outbox.delete(before.id);
  }
  if (sitting) hold(desk, sitting);
  outbox.setPage(page, sitting?.unsaved ? { id: sitting.id, setup: agreed } : null);
}

async function saveHeld(desk: Desk, onTable: Sitting | null, id: string): Promise<Change> {
  const held = desk.outbox.get(id);
  if (!held) return {};
  const change = await savedIfPossible(desk, held);
  if (onTable?.id === id) return change;
  hold(desk, change.sitting!);
  return { notice: change.notice, ...(!change.sitting!.unsaved && !onTable?.unsaved && { isStorageMended: true }) };
}

/** The page's own game replaces its stand-in, unless a person has played in that meanwhile. */
async function readPage({ desk, ask }: Levers): Promise<void> {
  const page = await desk.shelf.page(desk.page);
  await ask(async (sitting) => {
    if (!desk.isPageUnread) return {};
    desk.isPageUnread = false;
    if (sitting && !sitting.isStandIn) return {};
    if (!page) {
      if (sitting) return { sitting: { ...sitting, isStandIn: false } };
      return desk.settings.setup ? start(desk, desk.settings.setup, true) : { isStorageMended: true };
    }
    const change = await openPageAt(desk, page);
    if (!change.sitting)
      return isStorageTrouble(change.failure)
        ? {}
        : { failure: change.failure, sitting: sitting && { ...sitting, unsaved: change.failure! } };
    if (sitting) desk.outbox.delete(sitting.id);
    return change;
  });
}

/** Says whether anything is left to try. */
export async function retry(levers: Levers): Promise<boolean> {
  const { desk, context, ask } = levers;
  const isUnread = (): boolean => Boolean(desk.isPageUnread) && context().isConnected;
  const isBehind = (): boolean =>
    desk.settings.spectator && context().isConnected && isStorageTrouble(context().sitting?.unsaved);
  const due = (): Sitting[] => desk.outbox.all().filter(isRetried);
  try {
    if (isUnread()) await readPage(levers);
    // The failure may have been the loss of the whole database, with games that this table has never held.
    else if (due().length > 0 || isBehind()) await desk.shelf.backup.recover();
  } catch {
    return true;
  }
  // A spectator has nothing to save, and only reads again.
  if (isBehind())
    await ask(async (sitting) => ({ sitting: sitting && (await caughtUp(desk, { ...sitting, unsaved: null })) }));
  for (const { id } of due()) {
    const kept = desk.outbox.get(id);
    if (!kept) continue;
    const written = await desk.shelf.writeAhead({ kept, base: kept.stamp, mayReplace: true }).catch(() => null);
    if (written) await ask((sitting) => saveHeld(desk, sitting, id));
  }
  return isUnread() || isBehind() || due().length > 0;
}
