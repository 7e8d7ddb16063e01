import type { Staging, Table } from '../../table.js';
import { act } from '../expansions.js';

export * from '../expansions.js';
export { FIELD, march, optionsOf, seal, shownTo } from '../factions/scenes.js';
export { at, shipment } from '../../table.js';

export const inflated = (inflation: string): Staging => ({ packs: { choam: { inflation } } });

/** Richese's secrets: its `cache`, and the number of the token that is `hidden` on the board. */
export const richeseHas = (secrets: object, table: object = {}): Staging => ({
  packs: { richese: { ...table, secrets: { richese: secrets } } },
});
export const NO_CACHE = richeseHas({ cache: [] });
export const token = (place: string, normal = 0) => ({ [place]: { token: 1, ...(normal && { normal }) } });
export const richeseOf = (table: Table) => table.view().packs!.richese as Record<string, unknown>;

export const sellFirst = (table: Table, card: string, method: string) =>
  act(act(table, 'richese', 'cache-position', { when: 'first' }), 'richese', 'offer-cache', { card, method });

/** Each seat bids in the order given, with no other bid between them. */
export function bids(table: Table, kind: string, amounts: Record<string, number>) {
  for (const [seat, amount] of Object.entries(amounts)) {
    table.passUntil(() => table.waiting[0].endsWith(kind));
    table.play(seat as never, kind, { amount });
  }
  return table;
}

export const rowSize = (table: Table) =>
  table.passUntil(() => table.log(undefined, 'auction/dealt').length > 0).log(undefined, 'auction/dealt')[0].facts
    .count;
