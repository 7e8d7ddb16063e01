// `npm run bench`: the engine's speed in this process, and then the built page's in Chromium.
import { parseArgs } from 'node:util';
import { benchGames, benchLoad } from './bench/engine.js';
import { benchMemory, benchPainting } from './bench/page.js';

const PARTS = { games: benchGames, load: benchLoad, paint: benchPainting, memory: benchMemory };

const { only, against } = parseArgs({ options: { only: { type: 'string' }, against: { type: 'string' } } }).values;
if (only && !(only in PARTS)) throw new Error(`--only takes one of ${Object.keys(PARTS).join(', ')}, not "${only}".`);

const builds = against ? ['.', against] : ['.'];
for (const [name, bench] of Object.entries(PARTS)) if (!only || only === name) console.log(await bench(builds));
