import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import * as list from '../../src/packs/list.js';

const packs = Object.values(list);
const declared = packs.flatMap((pack) => [...(pack.needs ?? []).map(({ id }) => id), ...Object.keys(pack.with ?? {})]);
const unneeded = packs.map(({ id }) => id).filter((id) => !declared.includes(id));

function errorsWithout(ids: string[]): string {
  const folder = mkdtempSync(join(tmpdir(), 'dune-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const path of ['src', 'tsconfig.json', 'package.json']) cpSync(path, join(folder, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  for (const id of ids) rmSync(join(folder, 'src/packs', id), { recursive: true });
  const lines = readFileSync('src/packs/list.ts', 'utf8').split('\n');
  writeFileSync(
    join(folder, 'src/packs/list.ts'),
    lines.filter((line) => !ids.some((id) => line.includes(`'./${id}/`))).join('\n'),
  );
  return spawnSync(process.execPath, [resolve('node_modules/typescript/bin/tsc')], { cwd: folder, encoding: 'utf8' })
    .stdout;
}

// Each pack is kept in two of the runs, and no two packs in the same two, so one run has it without any given other.
const RUNS = 6;
const keptIn = Array.from({ length: RUNS }, (_, one) => Array.from({ length: one }, (_, other) => [one, other])).flat();
const removals = Array.from({ length: RUNS }, (_, run) => unneeded.filter((_, at) => !keptIn[at].includes(run)));

test.each(removals.map((ids) => [ids]))('the source compiles without %j', (ids) => {
  expect(errorsWithout(ids)).toBe('');
});

test('it does not compile without a pack that another declares', () => {
  expect(errorsWithout(['homeworlds'])).toContain('with-homeworlds.ts');
});
