import { fetched, type Needs } from '../loading/fetching.js';
import type { Page } from './page.js';
import type * as Playing from './playing.js';

let code: typeof Playing | undefined;

export const playing = async (): Promise<typeof Playing> => (code ??= await fetched(import('./playing.js')));

/** A stored game's packs are loaded before it is checked, so the charts are there by then too. */
export const releaseWith = (loadPacks: (needs: Needs) => Promise<void>): Page['release'] => ({
  checkChart: (position) => code!.checkChart(position),
  loadPacks: async (needs) => void (await Promise.all([playing(), loadPacks(needs)])),
});
