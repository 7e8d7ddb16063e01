// The kinds of table at which the levels meet.
import { seeded, shuffled } from '../../src/engine/chance.js';
import { CLASSIC_FACTIONS, type FactionId } from '../../src/engine/ids.js';
import { without } from '../../src/engine/lists.js';
import { FACTIONS, MODULES } from '../../src/engine/packs/box.js';
import type { GameOptions } from '../../src/headless.js';

export interface Terms extends Pick<GameOptions, 'rules' | 'modules'> {
  players: number;
  /** The factions from which each seed draws its players. */
  among: readonly FactionId[];
}

export const TABLES = {
  classic: { players: 6, among: CLASSIC_FACTIONS },
  // The Stronghold Cards need the Advanced rules.
  everything: { players: 6, among: FACTIONS, rules: 'advanced', modules: MODULES },
  expansion: { players: 6, among: without(FACTIONS, CLASSIC_FACTIONS) },
  twelve: { players: 6, among: FACTIONS },
} satisfies Record<string, Terms>;

export type TableName = keyof typeof TABLES;

/** Where the terms leave the rules open, odd seeds play the Basic game and even ones the Advanced. */
export const optionsFor = (seed: number, { players, among, ...terms }: Terms): GameOptions => ({
  rules: seed % 2 ? 'basic' : 'advanced',
  ...terms,
  seed,
  factions: shuffled(seeded(-seed), among).slice(0, players),
});
