// Fetching what it takes to read a position: the notation of every pack, since the text says which are in the game.
import type { FactionId } from '../engine/ids.js';
import { withPosition } from '../engine/notation/options.js';
import { PACKS } from '../engine/packs/box.js';
import type { GameOptions } from '../engine/setup/game-options.js';
import { loadFaces } from './load.js';

/** For drawing and editing any position. It rejects with `NotFetched`. */
export const loadPictures = (): Promise<unknown> => loadFaces(PACKS, ['notation', 'map']);

/** `withPosition`, for a page. It also rejects with `NotFetched`. */
export async function withPositionRead<Options extends object>(
  options: Options,
  usual?: readonly FactionId[],
): Promise<Options & GameOptions> {
  await loadFaces(PACKS, ['notation']);
  return withPosition(options, usual);
}
