// Fetching what one game needs.
import { CLASSIC,packsOf } from '../engine/packs/box.js';
import { withDecks } from '../engine/packs/choosing.js';
import { faceWith,keepFace,loadersOf,type Part } from '../engine/packs/faces.js';
import type { Face,Faces,Loader } from '../engine/packs/manifest.js';
import { fetched,type Needs } from './fetching.js';

/** What only the elements can give: the pieces of the nine phases, and a way to take any pack's. */
interface Drawing {
  classic: Loader<'ui'>;
  adopt(pieces: Faces['ui']): void;
}

let drawing: Drawing | undefined;

/** Until a page has called this, nothing is fetched for drawing. */
export function drawWith(given: Drawing): void {
  drawing = given;
}

async function load(part: Part<Face>): Promise<void> {
  if (faceWith(part.key, part.face)) return;
  const module = await part.load();
  if (part.face === 'ui') drawing!.adopt(module.ui);
  keepFace(part, module);
}

/** Fetches what a game needs before it can be dealt, opened or drawn. Rejects with `NotFetched`. */
export async function loadPacks({ bots, isAtSetup, ...options }: Needs): Promise<void> {
  const levels: unknown[] = [bots, ...Object.values(bots ?? {})];
  const packs = packsOf({ ...options, modules: withDecks(options.factions, options.modules) });
  const faces: Face[] = drawing ? ['rules', 'bot', 'ui'] : ['rules', 'bot'];
  const parts: Promise<unknown>[] = faces.flatMap((face) => loadersOf(packs, face)).map(load);
  if (levels.includes('easy') || levels.includes('random')) parts.push(import('../bots/simple.js'));
  if (levels.includes('hard') || levels.includes('brutal')) parts.push(import('../bots/expert/index.js'));
  if (!isAtSetup) parts.push(import('../bots/medium/index.js'));
  if (!isAtSetup && drawing) parts.push(load({ key: CLASSIC, face: 'ui', load: drawing.classic } as Part<Face>));
  await fetched(Promise.all(parts));
}
