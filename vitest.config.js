import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    exclude: ['tests/browser/**'],
    // The limit is there to end a hang. Speed is for the benchmarks to judge.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
