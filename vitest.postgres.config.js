import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/server/*.test.ts', 'tests/postgres/*.test.ts'],
    globalSetup: 'tests/postgres/start.ts',
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
