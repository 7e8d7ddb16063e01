// The pieces of a running game, drawn again only where they have changed.
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { locationsOn } from '../../engine/board/annexes.js';
import type { LocationId } from '../../engine/ids.js';
import type { Table } from '../../engine/state.js';
import { pile, stack } from './pieces.js';

/** What the pieces on the board are drawn from. Most moves replace none of it. */
export const piecesKey = (table: Table): unknown[] => [
  table.spice,
  table.storm,
  ...table.options.factions.map((faction) => table.players[faction].forces),
];

/** Draws each location that holds anything. One is drawn again only when its own forces or spice have changed. */
export function eachHeld(table: Table, draw: (location: LocationId) => unknown, also: unknown[] = []): unknown {
  const keyOf = (location: LocationId): unknown[] => [
    table.spice[location],
    ...table.options.factions.map((faction) => table.players[faction].forces[location]),
  ];
  return repeat(
    locationsOn(table).filter((location) => location in table.annexes || keyOf(location).some(Boolean)),
    String,
    (location) => guard([...keyOf(location), ...also], () => draw(location)),
  );
}

export const forces = (table: Table): unknown => eachHeld(table, (location) => stack(table, location));

/** Keyed by amount, so that a pile that changes is drawn anew and plays its animation. */
export const spice = (table: Table): unknown =>
  repeat(Object.entries(table.spice), String, ([location]) => pile(table, location));
