// Putting and answering a Truthtrance, which the Harkonnen hold in these tests.
import type { FactionId } from '../../../src/headless.js';
import type { Table } from '../../table.js';

export const ASKER = { hand: ['truthtrance'], forces: {} };

export const ask = (table: Table, of: FactionId, claim: object) =>
  table.play('harkonnen', 'truthtrance', { of, claim });

export const promise = (table: Table, of: FactionId, claim: object, answer = 'yes') =>
  ask(table, of, claim).play(of, 'truthtrance-answer', { answer });

/** The replies that the game accepts to the open question. */
export const repliesOf = (table: Table, seat: FactionId) =>
  ['yes', 'no', 'unknown'].filter((answer) => table.quote(seat, 'truthtrance-answer', { answer }).ok);

/** The answers given so far, as a spectator reads them. */
export const answers = (table: Table) =>
  table.log().flatMap(({ code }) => /^truthtrance\/(yes|no|unknown)$/.exec(code)?.[1] ?? []);

export const and = (...of: object[]) => ({ join: 'and', of });
export const or = (...of: object[]) => ({ join: 'or', of });
export const holds = (card: string) => ({ is: 'card', card });
export const plays = (card: string) => ({ is: 'plan-card', card });
export const ships = (atLeast: number, territory?: string) =>
  territory ? { is: 'shipment-to', atLeast, territory } : { is: 'shipment', atLeast };
