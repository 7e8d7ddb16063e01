import { defineConfig } from 'vitest/config';
import { bundleData } from './scripts/data-plugin.mjs';

/** With these, `npm test` would near five minutes. They are played by `test:long`. */
export const LONG = [
  'tests/long/*.test.ts',
  'tests/soak.test.ts',
  'tests/engine/{boundary,contract}.test.ts',
  'tests/lessons/reading.test.ts',
  'tests/storage/{format,rewinding}.test.ts',
  'tests/host/twins.test.ts',
  'tests/server/{away,classes,clocks,handover}.test.ts',
];

export default defineConfig({
  plugins: [bundleData()],
  test: {
    include: ['tests/**/*.test.ts'],
    exclude: ['tests/browser/**', 'tests/hosts/**', 'tests/postgres/**', ...LONG],
    setupFiles: ['src/packs/at-hand.ts'],
    // Games are values and no test mocks a module, so the engine is loaded once for each worker and not for each file.
    isolate: false,
    // The limit is there to end a hang. Speed is for the benchmarks to judge.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
