// For code that cannot wait for a fetch: every level of bot, and the rules, tactics and notation of every pack.
// The package's build turns this loop into plain imports, so that `dune-table/engine` awaits nothing.
import './index.js';
import '../bots/expert/index.js';
import '../bots/simple.js';
import { PACKS } from '../engine/packs/box.js';
import { keepFace, loadersOf } from '../engine/packs/faces.js';

for (const face of ['rules', 'bot', 'notation'] as const)
  for (const part of loadersOf(PACKS, face)) keepFace(part, await part.load());
