// Saving the game on the table, and what becomes of it when that fails or another tab was first.
import { NotFetched } from '../../packs/fetching.js';
import { BadSave } from '../../storage/bad-save.js';
import { type Kept, newToken, type Stamp } from '../../storage/records.js';
import type { Binding, Write, Written } from '../../storage/writing.js';
import { type Change, type Desk, isStorageTrouble, NOT_POSSIBLE, noticeOf, type Sitting } from './sitting.js';

export async function write(desk: Desk, kept: Kept, base: Stamp | null, more?: Partial<Write>): Promise<Written> {
  const written = await desk.shelf.write({ kept, base, ...more });
  if (typeof written !== 'string') desk.tabs.announce(kept.id);
  return written;
}

const lost = (sitting: Sitting, how: 'missing' | 'deleted' = 'missing'): Sitting => ({
  ...sitting,
  unsaved: { code: how === 'deleted' ? 'game-deleted' : 'storage-lost' },
});

/** Whether saving is tried again unasked. A deleted game stays deleted, and a stand-in holds nothing to save. */
export const isRetried = ({ unsaved, isStandIn }: Sitting): boolean => !isStandIn && unsaved?.code !== 'game-deleted';

/** Whether closing the page would lose a person's move, or a game that storage should have taken. */
export const isAtRisk = ({ unsaved, isStandIn }: Sitting): boolean => !isStandIn || isStorageTrouble(unsaved);

/** What is known of a game that cannot be read goes on under a new id, so that the stored one is left untouched. */
export function apart({ id, label, game }: Kept, trouble: unknown): Sitting {
  return { id: newToken(), label, game, stamp: null, unsaved: noticeOf(trouble, id), isStandIn: true };
}

/** The game as another tab has left it. */
export async function caughtUp(desk: Desk, sitting: Sitting): Promise<Sitting> {
  if (sitting.unsaved || !sitting.stamp) return sitting;
  try {
    const found = await desk.shelf.compare(sitting.id, sitting.stamp);
    if (found === 'same') return sitting;
    if (found !== 'changed') return { ...lost(sitting, found), isStandIn: found === 'deleted' };
    const stored = await desk.shelf.open(sitting.id, sitting.stamp);
    if (!stored) return lost(sitting);
    if (stored.stamp.revision === sitting.stamp.revision) return sitting;
    if (stored.trouble) throw stored.trouble;
    return { ...stored, unsaved: null, isPartial: stored.stamp.line !== sitting.stamp.line };
  } catch (error) {
    if (error instanceof BadSave) return apart(sitting, error);
    // Without the code to read another tab's moves, it is saving again that catches up with them.
    return error instanceof NotFetched ? lost(sitting) : { ...sitting, unsaved: noticeOf(error) };
  }
}

/** Stores a change to the game or its label. Where storage fails, the change holds in memory. */
export async function keep(
  desk: Desk,
  sitting: Sitting,
  edit: (sitting: Sitting) => Sitting,
  isBots = false,
): Promise<Change> {
  const edited = { ...edit(sitting), isStandIn: isBots && sitting.isStandIn };
  if (sitting.unsaved) {
    // A person's move is saved at once if storage works again. After a stall, finding that out would hold the move up.
    const isTried = !isBots && !desk.shelf.isStalled && isStorageTrouble(sitting.unsaved);
    return isTried ? savedIfPossible(desk, edited) : { sitting: edited };
  }
  const written = await write(desk, edited, sitting.stamp).catch((error: unknown) => noticeOf(error));
  if (written === 'missing' || written === 'deleted') {
    return { sitting: { ...lost(edited, written), isStandIn: isBots && written === 'deleted' } };
  }
  if (written !== 'overtaken') {
    return { sitting: 'code' in written ? { ...edited, unsaved: written } : { ...edited, stamp: written } };
  }
  const latest = await caughtUp(desk, sitting);
  // A move competes only with another move: a new name, say, is no reason to drop it.
  const competes = edited.game !== sitting.game && latest.game.history !== sitting.game.history;
  if (competes || latest.isPartial) return { sitting: latest, failure: { code: 'overtaken' } };
  return keep(desk, latest, edit, isBots);
}

async function storedAsNew(desk: Desk, kept: Kept, binding?: Binding): Promise<Sitting | null> {
  try {
    const stamp = await write(desk, kept, null, { binding });
    return typeof stamp === 'string' ? null : { ...kept, stamp, unsaved: null };
  } catch (error) {
    return { ...kept, stamp: null, unsaved: noticeOf(error) };
  }
}

/** Puts a new game on the table. `null` if it had to be the page's first, and another tab's was. */
export const seated = (desk: Desk, kept: Kept, onlyIfVacant = false): Promise<Sitting | null> =>
  storedAsNew(desk, kept, { page: desk.page, setup: desk.agreed, onlyIfVacant });

/** If this fails, the copy is unsaved in its turn, and takes the game's place in the outbox. */
async function savedAsCopy(desk: Desk, { id, label, game }: Sitting): Promise<Sitting> {
  const copy = await storedAsNew(desk, { id: newToken(), label, game }, desk.outbox.bindingOf(id));
  desk.outbox.delete(id);
  return copy!;
}

async function savedAgain(desk: Desk, sitting: Sitting): Promise<Change> {
  const binding = desk.outbox.bindingOf(sitting.id);
  const stamp = await write(desk, sitting, sitting.stamp, { binding, mayReplace: true });
  if (stamp === 'deleted') return { sitting: lost(sitting, stamp) };
  if (typeof stamp !== 'string') return { sitting: { ...sitting, stamp, unsaved: null, isStandIn: false } };

  if (sitting.stamp?.history === sitting.game.history) {
    const latest = await caughtUp(desk, { ...sitting, unsaved: null });
    if (!latest.unsaved) return { sitting: latest };
    if (isStorageTrouble(latest.unsaved)) return { sitting };
  }
  // The stored game has gone another way. Neither line gives way to the other.
  return { sitting: await savedAsCopy(desk, sitting), notice: { code: 'saved-as-copy', id: sitting.id } };
}

/** Another failure changes nothing, so a notice that was closed stays closed. */
export const savedIfPossible = (desk: Desk, sitting: Sitting): Promise<Change> =>
  savedAgain(desk, sitting).catch(() => ({ sitting }));

/** A person's own request, which also saves a game that was deleted, as a new one. */
export async function retrySaving(desk: Desk, sitting: Sitting | null): Promise<Change> {
  if (!sitting) return NOT_POSSIBLE;
  if (!sitting.unsaved) return {};
  try {
    const change =
      sitting.unsaved.code === 'game-deleted'
        ? { sitting: await savedAsCopy(desk, sitting) }
        : await savedAgain(desk, sitting);
    return { ...change, failure: change.sitting?.unsaved ?? undefined };
  } catch (error) {
    const unsaved = noticeOf(error);
    return { sitting: { ...sitting, unsaved }, failure: unsaved };
  }
}
