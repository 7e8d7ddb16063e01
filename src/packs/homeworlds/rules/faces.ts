// A world's face, which follows from its population and its occupier.
import type { FactionId, WorldId } from '../../../engine/ids.js';
import type { Power } from '../../../engine/powers/power.js';
import type { Table } from '../../../engine/state.js';
import { addTexts } from '../../../engine/words/catalogue.js';
import { sizeOf } from '../../../engine/board/groups.js';
import { groupAt } from '../../../engine/board/presence.js';
import { isWorldIn, worldAt } from '../../../engine/board/worlds.js';
import { store } from './store.js';

export function populationOf(table: Table, id: WorldId): number {
  const { native, forElites } = worldAt(id);
  const group = groupAt(table, native, id);
  return forElites ? (group.elite ?? 0) : sizeOf({ ...group, token: 0 });
}

export const occupierOf = (table: Table, id: WorldId): FactionId | null => store.table(table).occupiers[id] ?? null;

/** An occupied world is low whatever its population (homeworld.occupy.low). */
export const isHigh = (table: Table, id: WorldId): boolean =>
  !occupierOf(table, id) && populationOf(table, id) >= worldAt(id).threshold;

export const strengthOfWorld = (table: Table, id: WorldId): number =>
  worldAt(id).strength[isHigh(table, id) ? 'high' : 'low'];

/** A world's card: what each face says, and the hooks that carry it out. It plugs in only where the world exists. */
export function defineWorld({
  id,
  high,
  low,
  occupied,
  ...power
}: Record<'id' | 'high' | 'low' | 'occupied', string> & Power): Power {
  addTexts('high-face', { [id]: high });
  addTexts('low-face', { [id]: low });
  addTexts('occupied-face', { [id]: occupied });
  return { ...power, isIn: (options) => isWorldIn(options, id) };
}
