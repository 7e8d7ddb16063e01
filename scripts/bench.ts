// `npm run bench`: the engine's speed in this process, and then the built page's in Chromium.
import { parseArgs } from 'node:util';
import { benchEngine } from './bench/engine.js';
import { benchPage } from './bench/page.js';

const { only } = parseArgs({ options: { only: { type: 'string' } } }).values;
if (only && only !== 'engine' && only !== 'page') throw new Error(`--only takes "engine" or "page", not "${only}".`);

if (only !== 'page') console.log(benchEngine(20).join('\n'));
if (only !== 'engine') await benchPage(console.log);
