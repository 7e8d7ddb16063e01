import { defineConfig } from 'vitest/config';
import { bundleRuleBook } from './scripts/rule-book-plugin.mjs';

export default defineConfig({
  plugins: [bundleRuleBook()],
  test: {
    include: ['tests/**/*.test.ts'],
    exclude: ['tests/browser/**', 'tests/hosts/**', 'tests/long/**', 'tests/postgres/**'],
    setupFiles: ['src/packs/at-hand.ts'],
    // Games are values and no test mocks a module, so the engine is loaded once for each worker and not for each file.
    isolate: false,
    // The limit is there to end a hang. Speed is for the benchmarks to judge.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
