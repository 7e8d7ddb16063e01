// Saving the open game, and what becomes of it when that fails or another tab was first.
import type { HostedGame } from '../host/surroundings.js';
import { NotFetched } from '../loading/fetching.js';
import { BadSave } from '../storage/bad-save.js';
import { type LabelledGame, newToken, type Revision } from '../storage/records.js';
import type { Binding, Write, Written } from '../storage/writing.js';
import { isStorageTrouble, noticeOf } from './notices.js';
import { type Change, NOT_DONE, type OpenGame, type Page } from './page.js';

type Saved = Change & { open: OpenGame };

export async function write(
  page: Page,
  contents: LabelledGame,
  base: Revision | null,
  more?: Partial<Write>,
): Promise<Written> {
  const written = await page.store.write({ contents, base, ...more });
  if (typeof written !== 'string') page.tabs.announce(contents.id);
  return written;
}

const lost = (open: OpenGame, how: 'missing' | 'deleted' = 'missing'): OpenGame => ({
  ...open,
  unsaved: { code: how === 'deleted' ? 'game-deleted' : 'storage-lost' },
});

/** Whether saving is tried again unasked. A deleted game stays deleted, and a stand-in holds nothing to save. */
export const isRetried = ({ unsaved, isStandIn }: OpenGame): boolean => !isStandIn && unsaved?.code !== 'game-deleted';

/** Whether closing the page would lose a person's move, or a game that storage should have taken. */
export const isAtRisk = ({ unsaved, isStandIn }: OpenGame): boolean => !isStandIn || isStorageTrouble(unsaved);

/** What is known of a game that cannot be read goes on under a new id, so that the stored one is left untouched. */
export function standInFor({ id, label, game }: LabelledGame, trouble: unknown): OpenGame {
  return { id: newToken(), label, game, revision: null, unsaved: noticeOf(trouble, id), isStandIn: true };
}

/** The game as another tab has left it. */
export async function caughtUp(page: Page, open: OpenGame): Promise<OpenGame> {
  const { id, revision } = open;
  if (open.unsaved || !revision) return open;
  try {
    const found = await page.store.compare(id, revision);
    if (found === 'same') return open;
    if (found !== 'changed') return { ...lost(open, found), isStandIn: found === 'deleted' };
    const stored = await page.store.open(id, revision);
    if (!stored) return lost(open);
    if (stored.revision.token === revision.token) return open;
    if (stored.trouble) throw stored.trouble;
    return { ...stored, unsaved: null, earlier: stored.revision.line === revision.line ? open.earlier : 'unread' };
  } catch (error) {
    if (error instanceof BadSave) return standInFor(open, error);
    // Without the code to read another tab's moves, it is saving again that catches up with them.
    return error instanceof NotFetched ? lost(open) : { ...open, unsaved: noticeOf(error) };
  }
}

/** Stores a change to the game or its label. Where storage fails, the change holds in memory. */
export async function save(page: Page, open: OpenGame, edit: Partial<HostedGame>, isByPerson = true): Promise<Saved> {
  const edited = { ...open, ...edit, isStandIn: !isByPerson && open.isStandIn };
  if (open.unsaved) {
    // A person's move is saved at once if storage works again. After a stall, finding that out would hold the move up.
    const isTried = isByPerson && !open.earlier && !page.store.isStalled && isStorageTrouble(open.unsaved);
    return isTried ? savedIfPossible(page, edited) : { open: edited };
  }
  const written = await write(page, edited, open.revision).catch((error: unknown) => noticeOf(error));
  if (written === 'overtaken') return { open: await caughtUp(page, open), reply: { isOvertaken: true } };
  if (typeof written === 'string') {
    return { open: { ...lost(edited, written), isStandIn: !isByPerson && written === 'deleted' } };
  }
  return { open: 'code' in written ? { ...edited, unsaved: written } : { ...edited, revision: written } };
}

export const isOvertaken = ({ reply }: Change): boolean => reply !== undefined && 'isOvertaken' in reply;

async function storedAsNew(page: Page, contents: LabelledGame, binding?: Binding): Promise<OpenGame | null> {
  try {
    const revision = await write(page, contents, null, { binding });
    return typeof revision === 'string' ? null : { ...contents, revision, unsaved: null };
  } catch (error) {
    return { ...contents, revision: null, unsaved: noticeOf(error) };
  }
}

/** Stores a new game as the page's own. `null` if it had to be the page's first, and another tab's was. */
export const storedForPage = (page: Page, contents: LabelledGame, onlyIfVacant = false): Promise<OpenGame | null> =>
  storedAsNew(page, contents, { page: page.name, setup: page.agreed, onlyIfVacant });

/** If this fails, the copy is unsaved in its turn, and takes the game's place in the outbox. */
async function savedAsCopy(page: Page, { id, label, game }: OpenGame): Promise<OpenGame> {
  const copy = await storedAsNew(page, { id: newToken(), label, game }, page.outbox.bindingOf(id));
  page.outbox.delete(id);
  return copy!;
}

async function savedAgain(page: Page, open: OpenGame): Promise<Saved> {
  const binding = page.outbox.bindingOf(open.id);
  const revision = await write(page, open, open.revision, { binding, mayReplace: true });
  if (revision === 'deleted') return { open: lost(open, revision) };
  if (typeof revision !== 'string') return { open: { ...open, revision, unsaved: null, isStandIn: false } };

  if (open.revision?.history === open.game.history) {
    const latest = await caughtUp(page, { ...open, unsaved: null });
    if (!latest.unsaved) return { open: latest };
    if (isStorageTrouble(latest.unsaved)) return { open };
  }
  // The stored game has gone another way. Neither line gives way to the other.
  return { open: await savedAsCopy(page, open), notice: { code: 'saved-as-copy', id: open.id } };
}

/** Another failure changes nothing, so a notice that was closed stays closed. */
export const savedIfPossible = (page: Page, open: OpenGame): Promise<Saved> =>
  savedAgain(page, open).catch(() => ({ open }));

/** A person's own request, which also saves a game that was deleted, as a new one. */
export async function retrySaving(page: Page, open: OpenGame | null): Promise<Change> {
  if (!open || page.settings.spectator) return NOT_DONE;
  if (!open.unsaved) return {};
  try {
    const isDeleted = open.unsaved.code === 'game-deleted';
    const change = isDeleted ? { open: await savedAsCopy(page, open) } : await savedAgain(page, open);
    return { ...change, failure: change.open.unsaved ?? undefined };
  } catch (error) {
    const unsaved = noticeOf(error);
    return { open: { ...open, unsaved }, failure: unsaved };
  }
}
