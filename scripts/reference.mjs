// `npm run reference`: writes the element reference from the comments of the elements' classes.
import { writeFileSync } from 'node:fs';
import { readManifest } from './build/manifest.mjs';
import { REFERENCE, referenceOf } from './build/reference.mjs';

writeFileSync(REFERENCE, await referenceOf(readManifest()));
console.log(`Wrote ${REFERENCE}.`);
