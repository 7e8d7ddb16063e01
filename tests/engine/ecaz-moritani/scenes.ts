import { shipment, type Staging, type Table } from '../../table.js';
import { act, type Players, staged } from '../expansions.js';

export * from '../expansions.js';
export { newGame } from '../core/staging.js';
export { FIELD, march, optionsOf, seal, shownTo } from '../factions/scenes.js';
export { at, shipment } from '../../table.js';

export const DUKE = 'duke-prad-vidal';
export const CARTHAG = 'carthag:11';
export const ARRAKEEN = 'arrakeen:10';
export const TABR = 'sietch-tabr:14';
export const TUEKS = 'tueks-sietch:5';
export const WORLDS: Staging = { modules: ['homeworlds'] };
export const SKILLS: Staging = { modules: ['leader-skills'] };

export const posted = (posts: object, more: object = {}) => ({ ecaz: { posts, ...more } });
export const lurking = (tokens: object, more: object = {}) => ({
  moritani: { ...more, secrets: { moritani: { tokens } } },
});
export const packOf = (table: Table, id: string) => table.view().packs![id] as Record<string, never>;
export const holderOfDuke = (table: Table) => table.view().leaders[DUKE].holder;
export const shipTo = (table: Table, seat, count: number, to: string) => act(table, seat, 'ship', shipment(count, to));

/** The first faction has shipped 3 forces into Carthag, where this Ambassador stands. */
export function meeting(token: string, players: Players, staging: Staging = {}) {
  const table = staged(
    'shipment',
    { ...players, ecaz: players.ecaz ?? {} },
    { packs: posted({ carthag: token }), ...staging },
  );
  return shipTo(table, Object.keys(players)[0], 3, CARTHAG);
}

export const triggered = (...scene: Parameters<typeof meeting>) =>
  act(meeting(...scene), 'ecaz', 'trigger-ambassador', { for: 'ecaz' });

/** The same, where this Terror token lies. */
export function ambush(token: string, players: Players, staging: Staging = {}) {
  const table = staged(
    'shipment',
    { ...players, moritani: players.moritani ?? {} },
    { packs: lurking({ [token]: 'carthag' }), ...staging },
  );
  return shipTo(table, Object.keys(players)[0], 3, CARTHAG);
}

export const revealed = (...scene: Parameters<typeof ambush>) =>
  act(ambush(...scene), 'moritani', 'trigger-terror', { do: 'reveal' });

/** Ecaz with 5 forces and the Guild with 4 are allies in Arrakeen, against the Emperor's 6. */
export function sharing(players: Players = {}, staging: Staging = {}, ally = 'guild') {
  const there = (seat: string, normal: number) => ({
    [seat]: { forces: { [ARRAKEEN]: { normal } }, ...players[seat] },
  });
  const seats = { ...there('ecaz', 5), ...there('emperor', 6), ...there(ally, 4) };
  return staged('battle', { ...seats, ...players, ...seats }, { alliances: [['ecaz', ally as never]], ...staging });
}

export const ledBy = (lead: string, ...scene: Parameters<typeof sharing>) =>
  act(sharing(...scene), 'ecaz', 'name-lead', { lead });
