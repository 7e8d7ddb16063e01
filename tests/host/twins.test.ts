import { expect, test } from 'vitest';
import { compareTwins } from './twins.js';

test('secrecy.windows: twin games give the other viewers the same messages at the same times', async () => {
  const { messages, windows } = await compareTwins(10, 2);
  expect(messages).toBeGreaterThan(1500);
  expect(windows).toBeGreaterThan(20);
});
