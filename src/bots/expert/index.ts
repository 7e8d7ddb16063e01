// The entry of `hard` and `brutal`, which a page fetches only for them or for a hint.
import { MEDIUM } from '../medium/index.js';
import { mindOf, registerMinds } from '../mind.js';
import { nexus } from './alliances.js';
import { battles } from './battles.js';
import { manoeuvres } from './manoeuvres.js';
import { spending } from './spending.js';

const HARD = { ...MEDIUM, ...spending, ...battles({ hands: 16, rethinks: 1 }), ...manoeuvres([]), nexus };

const BRUTAL = {
  ...HARD,
  ...battles({ hands: 32, rethinks: 4 }),
  ...manoeuvres([
    [16, 1],
    [8, 2],
    [3, 3],
  ]),
};

registerMinds({ hard: mindOf(HARD), brutal: mindOf(BRUTAL) });
