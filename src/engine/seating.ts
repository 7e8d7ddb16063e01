import { SECTORS } from './board/map.js';
import type { FactionId } from './ids.js';
import { isMarked } from './marks.js';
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

/** Marks that take a seat out of its place in the order of turns. */
export const GOES = { first: 'goes-first', last: 'goes-last' };

export const shiftOf = (table: Table, seat: FactionId): number =>
  Number(isMarked(table, GOES.last, seat)) - Number(isMarked(table, GOES.first, seat));

export const inTurnOrder = (table: Table, order = stormOrder(table)): FactionId[] =>
  order.toSorted((a, b) => shiftOf(table, a) - shiftOf(table, b));

/** Who has not yet had their turn in this phase, the next first. */
export const yetToPlay = (table: Table): FactionId[] => inTurnOrder(table).filter((seat) => !table.done.includes(seat));

export const othersThan = (table: Table, seat: FactionId): FactionId[] =>
  table.options.factions.filter((other) => other !== seat);

export const allyOf = (table: Table, seat: FactionId): FactionId | null => table.players[seat].ally;

export function withAlly(table: Table, seat: FactionId): FactionId[] {
  const ally = allyOf(table, seat);
  return ally ? [seat, ally] : [seat];
}
