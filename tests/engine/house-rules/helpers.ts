import { createGame } from '../../../src/headless.js';
import { atPhase, type Staging, Table } from '../../table.js';

/** A staged table under one house rule. */
export const under = (id: string, phase: Staging['phase'], staging: Staging = {}) =>
  atPhase(phase, { ...staging, houseRules: [id] });

export const dealt = (options: Parameters<typeof createGame>[0]) => new Table(createGame({ seed: 1, ...options }));

/** The public log's lines that come from a house rule. */
export const told = (table: Table, id: string) => table.log().filter(({ rule }) => rule === `house.${id}`);
