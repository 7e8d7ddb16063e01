// `npm run diagrams`: draws the game's machine for the manual.
import { writeFileSync } from 'node:fs';
import { chartPage, PAGE } from './diagrams/page.js';

writeFileSync(PAGE, await chartPage());
console.log(`Wrote ${PAGE}.`);
