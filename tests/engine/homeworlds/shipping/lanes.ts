// What the tests of shipping between worlds share.
import { type Action, type FactionId, play } from '../../../../src/headless.js';
import { at, atPhase, type Staging, type Table } from '../../../table.js';

export type Staged = NonNullable<Staging['factions']>;

export const ARRAKEEN = 'arrakeen:10';
export const CARTHAG = 'carthag:11';
export const TUEKS = 'tueks-sietch:5';
export const HABBANYA = 'habbanya-sietch:17';
export const SAND = 'great-flat:15';

export const ADVANCED: Staging = { rules: 'advanced' };

/** The first faction's shipment is due. Each has 10 spice and all its forces at home, unless told otherwise. */
export function due(factions: Staged, staging: Staging = {}) {
  const staged = Object.entries(factions).map(([seat, player]) => [seat, { spice: 10, forces: {}, ...player }]);
  const table = atPhase('shipment', { modules: ['homeworlds'], ...staging, factions: Object.fromEntries(staged) });
  return table.skipTo(staged[0][0] as FactionId, 'ship');
}

export const allied = (seat: FactionId, ally: FactionId): Staging => ({ alliances: [[seat, ally]] });

export const order = (from: string, count: number, to: string, more = {}) => ({ forces: at(from, count), to, ...more });

export const offer = (table: Table, rate: string | null) => table.play('guild', 'junction-offer', { rate });

export const pledge = (table: Table, seat: FactionId, amount: number) => table.play(seat, 'pledge', { amount });

/** A force on Arrakis, without which the move is skipped. */
export const AFOOT = { forces: at(SAND, 1) };

/** Passes every response to the shipment. */
export const delivered = (table: Table) =>
  table.passUntil(() => !table.view().shipping?.shipment && !table.view().shipping?.landed);

export const purses = (table: Table, ...seats: FactionId[]) => seats.map((seat) => table.spice(seat));

export const bank = (table: Table) => table.game.position.state.hidden.bank;

/** The code with which an action prepared earlier is refused now, or `accepted`. */
export function fateOf(table: Table, action: Action) {
  const outcome = play(table.game, action);
  return outcome.ok ? 'accepted' : outcome.refusal.code;
}
