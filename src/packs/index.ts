// Hands the packs down to the core. Only an entry point imports this, and does so first.
import { CLASSIC_PACKS } from '../engine/classic.js';
import { addPacks } from '../engine/packs/box.js';
import * as list from './list.js';

// The published types get each pack's ids by way of this.
export type * from './list.js';

addPacks([...CLASSIC_PACKS, ...Object.values(list)]);
