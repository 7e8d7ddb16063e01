import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { Thinking } from '../../server/src/thinking.js';
import { view } from '../../src/engine/view.js';
import { POWERS } from '../bots/staged/powers.js';

test('a bot in a thread can play an answer out by the charts', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'dune-thinker-'));
  const outfile = join(folder, 'thinker.mjs');
  await build({ entryPoints: ['server/src/thinker.ts'], bundle: true, platform: 'node', format: 'esm', outfile });
  const thinking = new Thinking(pathToFileURL(outfile));
  onTestFinished(async () => {
    await thinking.close();
    rmSync(folder, { recursive: true });
  });
  // Only a trial finds the use of this Karama.
  const table = POWERS.find(({ title }) => title.includes('cancels the Voice')).table();
  const [seen, prompt] = [view(table.game, 'emperor'), table.prompt('emperor', 'karama')];
  const action = await thinking.think({ level: 'brutal', seed: 1 }, seen, prompt, new AbortController().signal);
  expect(action.answer).toMatchObject({ reply: 'play', advantage: 'karama.voice' });
});
