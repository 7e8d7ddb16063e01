// `npm run api`: writes the reports in api/ from the built declarations.
import { ENTRIES, writeApiReport } from './build/api-report.mjs';

for (const entry of Object.keys(ENTRIES)) writeApiReport(entry, 'api');
console.log('Wrote the reports in api/.');
