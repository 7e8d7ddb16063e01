// Mutation testing of one part of the code: `npm run mutate -- PART [FILE...]`.
import { Stryker } from '@stryker-mutator/core';
import { PARTS } from './parts.mjs';

const [part, ...files] = process.argv.slice(2);
if (!Object.hasOwn(PARTS, part)) {
  console.error(`Usage: npm run mutate -- ${Object.keys(PARTS).join('|')} [FILE[:LINE-LINE]...]`);
  process.exit(2);
}

await new Stryker({
  mutate: files.length > 0 ? files : PARTS[part].mutate,
  // Strings are words and rule ids, and what is static is their catalogue.
  mutator: { excludedMutations: ['StringLiteral'] },
  ignoreStatic: true,
  ignorePatterns: ['dist', 'site', 'tests/samples/2'],
  buildCommand: `node scripts/mutation/bundle.mjs ${part}`,
  testRunner: 'vitest',
  vitest: { configFile: 'scripts/mutation/vitest.config.mjs', related: false },
  disableTypeChecks: false,
  timeoutMS: 20_000,
  concurrency: PARTS[part].concurrency ?? 2,
  reporters: ['clear-text', 'html', 'json', 'progress-append-only'],
  clearTextReporter: { reportMutants: false, reportTests: false },
  htmlReporter: { fileName: `reports/mutation/${part}.html` },
  jsonReporter: { fileName: `reports/mutation/${part}.json` },
}).runMutationTest();
