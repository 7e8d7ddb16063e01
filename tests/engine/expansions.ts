// Positions and steps that the tests of the expansions share.
import { expect } from 'vitest';
import type { Answer, FactionId } from '../../src/headless.js';
import { at, atPhase, type Staging, type Table } from '../table.js';
import { FIELD, reportOf, seal } from './factions/scenes.js';

export type Players = NonNullable<Staging['factions']>;

export const ADVANCED = { rules: 'advanced' } as const;
export const KARAMA = { hand: ['karama'] };
export const SISTERS = 'bene-gesserit';

/** Nobody is on the board unless told to be. */
export function staged(phase: Staging['phase'], players: Players, staging: Staging = {}) {
  const factions = Object.fromEntries(Object.entries(players).map(([seat, own]) => [seat, { forces: {}, ...own }]));
  return atPhase(phase, { ...staging, factions });
}

/** The first two factions fight in the Hagga Basin, with 6 forces each unless they are given others. */
export function fighting(players: Players, staging: Staging = {}) {
  const [aggressor, defender] = Object.keys(players) as FactionId[];
  const present = (seat: FactionId) => ({ [seat]: { forces: at(FIELD, 6), ...players[seat] } });
  const battle = { territory: 'hagga-basin', aggressor, defender };
  return staged('battle', { ...players, ...present(aggressor), ...present(defender) }, { battle, ...staging });
}

/** Passes until this prompt comes, saves and loads the game there, and answers it. */
export function act(table: Table, seat: FactionId, kind: string, answer: Answer = {}) {
  const { position } = table.skipTo(seat, kind).game;
  expect(table.reload().game.position).toEqual(position);
  return table.play(seat, kind, answer);
}

/** Passes until this advantage can be cancelled, and cancels it. */
export function cancel(table: Table, seat: FactionId, advantage: string) {
  const isOffered = () => JSON.stringify(table.prompt(seat, 'karama').notes).includes(`declared/${advantage}"`);
  return act(
    table.passUntil(() => table.has(seat, 'karama') && isOffered()),
    seat,
    'karama',
    { advantage },
  );
}

/** Passes to the end of the phase, and gives the prompts on the way as `seat kind`. */
export function askedUntilPause(table: Table) {
  const asked: string[] = [];
  for (; table.waiting.length > 0 && !table.waiting[0].endsWith(' pause'); table.pass())
    asked.push(...table.waiting.slice(0, 1));
  return asked;
}

export const codes = (table: Table, among: RegExp, seat?: FactionId) =>
  table.log(seat).flatMap(({ code }) => (among.test(code) ? [code] : []));

/** Seals the plans, and passes until the battle has its report. */
export function fight(table: Table, plans: Partial<Record<FactionId, Answer>>) {
  const before = table.log(undefined, 'battle/over').length;
  return seal(table, plans).passUntil(() => table.log(undefined, 'battle/over').length > before);
}

export const report = (table: Table) => reportOf(table.passUntil(() => table.log(undefined, 'battle/over').length > 0));
export const totals = (table: Table) => report(table).sides.map(({ total }) => total);
export const purses = (table: Table) => table.view().options.factions.map((seat) => table.spice(seat));
export const isDead = (table: Table, leader: string) => table.view().leaders[leader].dead;
export const hidden = (table: Table) => table.game.position.state.hidden;
export const allied = (one: FactionId, other: FactionId): Staging => ({ alliances: [[one, other]] });
export const skilled = (card: string, leader: string) => ({ skill: { card, leader } });
export const fromTanks = (normal: number, elite = 0) => ({ forces: { tanks: { normal, elite } } });
