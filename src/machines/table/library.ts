// The games that are not on the table: the stored ones, and those that could not be stored.
import { type Entry, summaryOf } from '../../storage/records.js';
import { fileWith } from '../../storage/release.js';
import { type Change, type Desk, noticeOf, type Sitting } from './sitting.js';

export const missing = (id: string): Change => ({ failure: { code: 'game-missing', id } });

export async function list(desk: Desk): Promise<Entry[]> {
  desk.outbox.adopt();
  const stored = await desk.shelf.list().catch((): Entry[] => []);
  const unsaved = desk.outbox.all().map(({ id, label, game }): Entry => {
    return {
      id,
      name: label.name,
      condition: 'unsaved',
      updatedAt: null,
      summary: summaryOf(game),
      people: label.people,
    };
  });
  const others = stored.filter(({ id }) => !desk.outbox.get(id));
  return [...unsaved, ...others.sort((a, b) => (b.updatedAt ?? 0) - (a.updatedAt ?? 0))];
}

export async function exportGame(desk: Desk, sitting: Sitting | null, id: string): Promise<Change> {
  const held = sitting?.id === id ? sitting : desk.outbox.get(id);
  try {
    const text = held ? fileWith(held.game, { table: held.label }) : await desk.shelf.export(id);
    return text === null ? missing(id) : { reply: { text } };
  } catch (error) {
    return { failure: noticeOf(error, id) };
  }
}
