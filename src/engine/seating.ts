import { SECTORS } from './board/map.js';
import type { FactionId } from './ids.js';
import type { Table } from './state.js';

/** storm.order: the marker that the storm will reach next comes first, and one in the storm's own sector last. */
export function stormOrder(table: Table): FactionId[] {
  const ahead = (seat: FactionId): number => (table.players[seat].circle - table.storm - 1 + SECTORS) % SECTORS;
  return table.options.factions.toSorted((a, b) => ahead(a) - ahead(b));
}

/** Everyone, in storm order from the player after `seat` round to `seat` itself. */
export function orderAfter(table: Table, seat: FactionId): FactionId[] {
  const order = stormOrder(table);
  const next = order.indexOf(seat) + 1;
  return [...order.slice(next), ...order.slice(0, next)];
}

/** Who has not yet had their turn in this phase, in storm order. */
export const yetToPlay = (table: Table): FactionId[] => stormOrder(table).filter((seat) => !table.done.includes(seat));

export const othersThan = (table: Table, seat: FactionId): FactionId[] =>
  table.options.factions.filter((other) => other !== seat);

export const allyOf = (table: Table, seat: FactionId): FactionId | null => table.players[seat].ally;

export function withAlly(table: Table, seat: FactionId): FactionId[] {
  const ally = allyOf(table, seat);
  return ally ? [seat, ally] : [seat];
}
