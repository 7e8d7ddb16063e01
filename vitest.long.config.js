import { mergeConfig } from 'vitest/config';
import usual, { LONG } from './vitest.config.js';

// The tests that take too long for `npm test`.
const config = mergeConfig(usual, { test: { testTimeout: 600_000 } });
export default { ...config, test: { ...config.test, include: LONG, exclude: [] } };
