// Saving the game on the table, and what becomes of it when that fails or another tab was first.
import { NotFetched } from '../../packs/fetching.js';
import { BadSave } from '../../storage/bad-save.js';
import { type Kept, newToken, type Stamp } from '../../storage/records.js';
import type { Binding, Written } from '../../storage/writing.js';
import { type Change, type Desk, NOT_POSSIBLE, noticeOf, type Sitting } from './sitting.js';

export async function write(desk: Desk, kept: Kept, base: Stamp | null, binding?: Binding): Promise<Written> {
  const written = await desk.shelf.write({ kept, base, binding });
  if (typeof written !== 'string') desk.tabs.announce(kept.id);
  return written;
}

const lost = (sitting: Sitting): Sitting => ({ ...sitting, unsaved: { code: 'storage-lost' } });

/** What is known of a game that cannot be read goes on under a new id, so that the stored one is left untouched. */
export function apart({ id, label, game }: Kept, trouble: unknown): Sitting {
  return { id: newToken(), label, game, stamp: null, unsaved: noticeOf(trouble, id) };
}

/** The game as another tab has left it. */
export async function caughtUp(desk: Desk, sitting: Sitting): Promise<Sitting> {
  if (sitting.unsaved || !sitting.stamp) return sitting;
  try {
    if (await desk.shelf.isAsKnown(sitting.id, sitting.stamp)) return sitting;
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
export async function keep(desk: Desk, sitting: Sitting, edit: (sitting: Sitting) => Sitting): Promise<Change> {
  const edited = edit(sitting);
  if (sitting.unsaved) return { sitting: edited };
  const written = await write(desk, edited, sitting.stamp).catch((error: unknown) => noticeOf(error));
  if (written === 'missing') return { sitting: lost(edited) };
  if (written !== 'overtaken') {
    return { sitting: 'code' in written ? { ...edited, unsaved: written } : { ...edited, stamp: written } };
  }
  const latest = await caughtUp(desk, sitting);
  // A move competes only with another move: a new name, say, is no reason to drop it.
  const competes = edited.game !== sitting.game && latest.game.history !== sitting.game.history;
  if (competes || latest.isPartial) return { sitting: latest, failure: { code: 'overtaken' } };
  return keep(desk, latest, edit);
}

/** Puts a new game on the table. `null` if it had to be the page's first, and another tab's was. */
export async function seated(desk: Desk, kept: Kept, onlyIfVacant = false): Promise<Sitting | null> {
  try {
    const stamp = await write(desk, kept, null, { page: desk.page, setup: desk.agreed, onlyIfVacant });
    return typeof stamp === 'string' ? null : { ...kept, stamp, unsaved: null };
  } catch (error) {
    return { ...kept, stamp: null, unsaved: noticeOf(error) };
  }
}

async function savedAgain(desk: Desk, sitting: Sitting): Promise<Change> {
  const binding = { page: desk.page, setup: desk.agreed };
  let stamp = await write(desk, sitting, sitting.stamp, binding);
  if (stamp === 'missing') stamp = await write(desk, sitting, null, binding);
  if (typeof stamp !== 'string') return { sitting: { ...sitting, stamp, unsaved: null } };

  if (sitting.stamp?.history === sitting.game.history) {
    const latest = await caughtUp(desk, { ...sitting, unsaved: null });
    if (!latest.unsaved) return { sitting: latest };
  }
  // The stored game has gone another way. Neither line gives way to the other.
  const copy = (await seated(desk, { id: newToken(), label: sitting.label, game: sitting.game }))!;
  desk.memory.delete(sitting.id);
  return { sitting: copy, notice: { code: 'saved-as-copy', id: sitting.id }, failure: copy.unsaved ?? undefined };
}

export async function retrySaving(desk: Desk, sitting: Sitting | null): Promise<Change> {
  if (!sitting) return NOT_POSSIBLE;
  if (!sitting.unsaved) return {};
  return savedAgain(desk, sitting).catch((error: unknown) => {
    const unsaved = noticeOf(error);
    return { sitting: { ...sitting, unsaved }, failure: unsaved };
  });
}
