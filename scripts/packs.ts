// `npm run packs`: writes the manual's list of packs from their manifests.
import { writeFileSync } from 'node:fs';
import { PAGE, packsPage } from './packs/page.js';

writeFileSync(PAGE, await packsPage());
console.log(`Wrote ${PAGE}.`);
