import { mergeConfig } from 'vitest/config';
import usual from './vitest.config.js';

// The tests that take too long for `npm test`.
const config = mergeConfig(usual, { test: { testTimeout: 600_000 } });
export default { ...config, test: { ...config.test, include: ['tests/long/*.test.ts'], exclude: [] } };
