// Making deals on a staged table.
import { format } from '../../../src/engine/words/format.js';
import { type FactionId, prompts } from '../../../src/headless.js';
import type { Table } from '../../table.js';

export const pay = (by: FactionId | null, amount: number) => ({ by, will: 'pay', amount });
export const tell = (by: FactionId | null, what: string) => ({ by, will: 'tell', what });
export const stayOut = (by: FactionId | null, territory: string, more = {}) => ({
  by,
  will: 'stay-out',
  territory,
  ...more,
});
export const go = (by: FactionId | null, territory: string, atLeast: number) => ({
  by,
  will: 'go',
  territory,
  atLeast,
});

export const offer = (table: Table, from: FactionId, to: FactionId | null, ...terms: object[]) =>
  table.play(from, 'offer-deal', { to, terms });

export const accept = (table: Table, seat: FactionId) => table.play(seat, 'answer-deal', { accept: true });

export const strike = (table: Table, from: FactionId, to: FactionId, ...terms: object[]) =>
  accept(offer(table, from, to, ...terms), to);

/** The terms that still bind. */
export const binding = (table: Table) =>
  Object.values(table.view().deals).flatMap(({ terms }) => terms.map(({ by, will }) => `${by} ${will}`));

export const offersTo = (table: Table, seat: FactionId) =>
  prompts(table.game, seat).filter(({ kind }) => kind === 'answer-deal');

export const lines = (table: Table, code: string, seat?: FactionId) =>
  table.log(seat, code).map(({ facts }) => format(code, facts));
