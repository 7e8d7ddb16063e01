// `npm run schema`: writes the published schema of a scenario.
import { writeFileSync } from 'node:fs';
import { scenarioSchema } from './scenarios/schema.js';

writeFileSync('lessons/scenario.schema.json', scenarioSchema());
console.log('Wrote lessons/scenario.schema.json.');
