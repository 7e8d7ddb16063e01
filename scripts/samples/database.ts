// Plays a few moves at a table in Chromium, and reads out all that IndexedDB then holds.
import type { Setup } from '../../src/local/setup.js';
import type { harness as inPage } from '../storage/harness.js';
import { withPages } from '../storage/stage.js';

declare const harness: typeof inPage;

const SETUP: Setup = {
  factions: ['atreides', 'guild', 'harkonnen'],
  people: ['atreides', 'guild', 'harkonnen'],
  seed: 7,
};
const MOVES = 40;

export const sampleDatabase = (): Promise<string> =>
  withPages(async (newPage) => {
    const page = await newPage();
    await page.evaluate((setup) => harness.connect('page', setup), SETUP);
    for (let made = 0; made < MOVES; made++) await page.evaluate(() => harness.playAt(Date.now(), harness.choose(1)!));
    return JSON.stringify(await page.evaluate(() => harness.dump()));
  });
