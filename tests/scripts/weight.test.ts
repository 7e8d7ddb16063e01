import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { rollup } from 'rollup';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BUDGET, weigh } from '../../scripts/build/weight-plugin.mjs';

test('the budget of 200 KB covers the parts that a game fetches later, and no others', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'dune-weight-'));
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => (log.mockRestore(), rmSync(folder, { recursive: true })));
  const path = (name: string) => join(folder, name);
  writeFileSync(path('entry.js'), 'import("./part.js");');
  writeFileSync(path('part.js'), `console.log(${Array.from({ length: 2000 }, (_, at) => at ** 3)});`);
  const build = async (modules: string[]) => {
    const plugins = [weigh({ budget: 1000, modules, report: path('report.json') })];
    return (await rollup({ input: path('entry.js'), plugins })).write({ dir: path('out') });
  };
  expect(BUDGET).toBe(200_000);
  expect((await build([])).output).toHaveLength(2);
  await expect(build([path('part.js')])).rejects.toThrow('over its budget');
  await expect(build([path('renamed.js')])).rejects.toThrow('is in no part');
});
