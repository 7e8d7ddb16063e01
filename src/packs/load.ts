import { type PackId, packsOf } from '../engine/packs.js';
import { fetched } from './fetching.js';

const FETCH: Record<PackId, () => Promise<unknown>> = {
  'leader-skills': () => import('./leader-skills.js'),
  homeworlds: () => import('./homeworlds.js'),
};

const EXPERTS: unknown[] = ['hard', 'brutal'];

/** A game's options, and the level of its bots or of each. Whatever is wrong in them is left for a later check. */
export interface Needs {
  factions?: unknown;
  modules?: unknown;
  bots?: unknown;
}

/** Fetches what a game needs before it can be dealt, opened or drawn. Rejects with `NotFetched`. */
export async function loadPacks(needs: Needs): Promise<void> {
  const levels: unknown[] = [needs.bots, ...Object.values(needs.bots ?? {})];
  const parts = packsOf(needs).map((pack) => FETCH[pack]());
  if (levels.some((level) => EXPERTS.includes(level))) parts.push(import('../bots/expert/index.js'));
  await fetched(Promise.all(parts));
}
