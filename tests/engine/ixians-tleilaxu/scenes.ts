import type { Staging, Table } from '../../table.js';

export * from '../expansions.js';
export { FIELD, optionsOf, seal, shownTo } from '../factions/scenes.js';
export { at } from '../../table.js';

export const HMS = 'hidden-mobile-stronghold';

export const pieces = (place: string, elite: number, normal: number) => ({
  [place]: { ...(normal && { normal }), ...(elite && { elite }) },
});

export const pointing = (location: string): Staging => ({ annexes: { [HMS]: location } });
export const pointer = (table: Table) => table.view().annexes[HMS];

export const tokens = (holders: Record<string, string>, modules: string[] = []): Staging => ({
  modules: ['tech-tokens', ...modules],
  packs: { 'tech-tokens': { holders } },
});
export const techOf = (table: Table) =>
  table.view().packs!['tech-tokens'] as { holders: Record<string, string>; spice: number };
