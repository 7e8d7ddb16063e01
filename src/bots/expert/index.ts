// The entry of `hard` and `brutal`. Nothing outside this folder imports from it but `all.ts`.
import { MEDIUM } from '../medium/index.js';
import { mindOf, registerMinds } from '../mind.js';

registerMinds({ hard: mindOf(MEDIUM), brutal: mindOf(MEDIUM) });
