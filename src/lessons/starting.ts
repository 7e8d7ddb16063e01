// A scenario's game as a file, for a server to start tables from.
import type { FactionId } from '../engine/ids.js';
import { fileWith } from '../storage/release.js';
import { Mistake } from '../engine/notation/mistake.js';
import { readScenario } from './scenario.js';

export interface Start {
  title: string;
  factions: FactionId[];
  file: string;
}

/** It rejects as `readScenario` does. The steps are for a lesson, and are left out. */
export async function startOf(scenario: ArrayBuffer): Promise<Start> {
  const { title, game } = await readScenario(scenario);
  const { options, result } = game.position.state;
  if (result) throw new Mistake('', 'Its game is over.');
  return { title, factions: options.factions, file: fileWith(game, {}) };
}
