// The end of `npm run build`: all that is made from rollup's files or beside them.
import { readFileSync, writeFileSync } from 'node:fs';
import { buildClassicScript } from './classic.mjs';
import { readManifest } from './manifest.mjs';
import { buildServer } from './server.mjs';
import { buildSite } from './site.mjs';
import { gzipped, inKilobytes } from './weight-plugin.mjs';

await buildClassicScript();
console.log(`dist/dune-table.classic.js: ${inKilobytes(gzipped(readFileSync('dist/dune-table.classic.js')))} gzipped`);
writeFileSync('dist/custom-elements.json', JSON.stringify(readManifest(), null, 2));
await buildSite();
await buildServer();
console.log('The demo is in site/, and the server in server/dist/.');
