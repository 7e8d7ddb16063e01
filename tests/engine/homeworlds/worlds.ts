// Positions and readings that the tests of the worlds' faces, battles and occupation share.
import { isHigh, strengthOfWorld } from '../../../src/packs/homeworlds/rules/faces.js';
import type { Answer, FactionId } from '../../../src/headless.js';
import { at, atPhase, type Staging, type Table } from '../../table.js';
import { seal } from '../factions/scenes.js';
import { Reloading } from '../leader-skills/reloading.js';

type Players = NonNullable<Staging['factions']>;

export const SISTERS = 'bene-gesserit';
export const SOUTH = 'southern-hemisphere';
export const SALUSA = 'salusa-secundus';
export const SAND = 'hagga-basin:12';
export const CITY = 'arrakeen:10';

/** Nobody is on Arrakis unless told to be, and the game is reloaded before and after every move. */
export function staged(phase: Staging['phase'], players: Players, staging: Staging = {}): Table {
  const factions = Object.fromEntries(Object.entries(players).map(([seat, own]) => [seat, { forces: {}, ...own }]));
  return new Reloading(atPhase(phase, { modules: ['homeworlds'], ...staging, factions }).game).reload();
}

/** A faction without elites that has so many reserves. The rest of it is in the Tanks. */
export const home = (reserves: number) => ({ tanks: { normal: 20 - reserves } });

export const on = (place: string, count: number) => ({ forces: at(place, count) });
export const send = (count: number, from: string, to: string) => ({ ...on(from, count), to });
export const allied = (one: FactionId, other: FactionId): Staging => ({ alliances: [[one, other]] });

export const faceOf = (table: Table, world: string) => (isHigh(table.view(), world) ? 'high' : 'low');
export const cardOf = (table: Table, world: string) => [faceOf(table, world), strengthOfWorld(table.view(), world)];
export const purses = (table: Table) => table.view().options.factions.map((seat) => table.spice(seat));

export const act = (table: Table, seat: FactionId, kind: string, answer: Answer = {}) =>
  table.skipTo(seat, kind).play(seat, kind, answer);

export function priceOfRevival(table: Table, seat: FactionId, group: object) {
  const before = table.skipTo(seat, 'revive').spice(seat);
  return before - table.play(seat, 'revive', { forces: { tanks: group } }).spice(seat);
}

/** Passes until a further entry with this code is in the log. */
function passTo(table: Table, code: string, first: () => unknown) {
  const before = table.log(undefined, code).length;
  first();
  return table.passUntil(() => table.log(undefined, code).length > before);
}

export const fought = (table: Table, plans: Partial<Record<FactionId, Answer>>) =>
  passTo(table, 'battle/over', () => seal(table, plans));

export const totals = (table: Table) =>
  table
    .log(undefined, 'battle/over')
    .at(-1)!
    .facts.report!.sides.map(({ total }) => total);

export const buy = (table: Table, seat: FactionId, amount: number, allyPays = 0) =>
  passTo(table, 'auction/sold', () => act(table, seat, 'bid', { do: 'bid', amount, allyPays }));
