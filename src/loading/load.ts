// Fetching what one game needs.
import { CLASSIC_FACTIONS } from '../engine/ids.js';
import { CLASSIC, packsOf } from '../engine/packs/box.js';
import { withDecks } from '../engine/packs/choosing.js';
import { faceWith, keepFace, loadersOf, type Part } from '../engine/packs/faces.js';
import type { Face, Faces, Manifest } from '../engine/packs/manifest.js';
import { fetched, type Needs } from './fetching.js';

/** What only the elements can give: the pieces of the classic game, and a way to take any pack's. */
type Drawing = () => Promise<{ ui: Faces['ui']; adoptPieces(pieces: Faces['ui']): void }>;

let drawing: Drawing | undefined;

/** Until a page has called this, nothing is fetched for drawing. */
export function drawWith(given: Drawing): void {
  drawing = given;
}

async function load(part: Part<Face>): Promise<void> {
  if (faceWith(part.key, part.face)) return;
  const module = await part.load();
  if (part.face === 'ui') (await drawing!()).adoptPieces(module.ui);
  keepFace(part, module);
}

/** Rejects with `NotFetched`. */
export const loadFaces = (packs: Manifest[], faces: Face[]): Promise<unknown> =>
  fetched(Promise.all(faces.flatMap((face) => loadersOf(packs, face)).map(load)));

/** Fetches what a game needs before it can be dealt, opened or drawn. A scenario may name no factions. Rejects with `NotFetched`. */
export async function loadPacks({ bots, factions = CLASSIC_FACTIONS, ...options }: Needs): Promise<void> {
  const levels: unknown[] = [bots, ...Object.values(bots ?? {})];
  const packs = packsOf({ ...options, factions, modules: withDecks(factions, options.modules) });
  const parts = [loadFaces(packs, drawing ? ['rules', 'bot', 'ui', 'map'] : ['rules', 'bot'])];
  // A seat whose host is elsewhere needs the charts too: they bring the phases' questions, and rehearse answers.
  parts.push(import('../machines/play.js'));
  if (levels.includes('easy') || levels.includes('random')) parts.push(import('../bots/simple.js'));
  if (levels.includes('hard') || levels.includes('brutal')) parts.push(import('../bots/expert/index.js'));
  if (drawing) parts.push(load({ key: CLASSIC, face: 'ui', load: drawing } as unknown as Part<Face>));
  await fetched(Promise.all(parts));
}
