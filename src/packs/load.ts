import { type PackId, packsOf, withDecks } from '../engine/packs.js';
import { fetched, type Needs } from './fetching.js';

const FETCH: Record<PackId, () => Promise<unknown>> = {
  ixians: () => import('./ixians.js'),
  tleilaxu: () => import('./tleilaxu.js'),
  choam: () => import('./choam.js'),
  richese: () => import('./richese.js'),
  ecaz: () => import('./ecaz.js'),
  moritani: () => import('./moritani.js'),
  'ecaz-treachery': () => import('./ecaz-treachery.js'),
  'nexus-cards': () => import('./nexus-cards.js'),
  discoveries: () => import('./discoveries.js'),
  'choam-treachery': () => import('./choam-treachery.js'),
  'stronghold-cards': () => import('./stronghold-cards.js'),
  'ix-treachery': () => import('./ix-treachery.js'),
  'tech-tokens': () => import('./tech-tokens.js'),
  'leader-skills': () => import('./leader-skills.js'),
  homeworlds: () => import('./homeworlds.js'),
};

/** Fetches what a game needs before it can be dealt, opened or drawn. Rejects with `NotFetched`. */
export async function loadPacks(needs: Needs): Promise<void> {
  const levels: unknown[] = [needs.bots, ...Object.values(needs.bots ?? {})];
  const { factions, modules } = needs;
  const parts = packsOf({ factions, modules: withDecks(factions, modules) }).map((pack) => FETCH[pack]());
  if (levels.includes('easy') || levels.includes('random')) parts.push(import('../bots/simple.js'));
  if (levels.includes('hard') || levels.includes('brutal')) parts.push(import('../bots/expert/index.js'));
  if (!needs.isAtSetup) parts.push(import('../components/packs/classic/index.js'), import('../bots/medium/index.js'));
  await fetched(Promise.all(parts));
}
