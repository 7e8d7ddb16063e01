// For pictures, which cannot wait for a fetch: the notation and the map of every pack.
// The build turns this loop into plain imports, as it does that of `at-hand.ts`.
import './index.js';
import { PACKS } from '../engine/packs/box.js';
import { keepFace, loadersOf } from '../engine/packs/faces.js';

for (const face of ['notation', 'map'] as const)
  for (const part of loadersOf(PACKS, face)) keepFace(part, await part.load());
