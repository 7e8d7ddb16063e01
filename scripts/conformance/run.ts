import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readCase } from './case.js';
import { differences } from './compare.js';
import { resultOf } from './kinds.js';

export interface Tally {
  passed: number;
  failed: number;
}

function filesAt(path: string): string[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new Error(`There is no file or folder "${path}".`);
  if (!found.isDirectory()) return [path];
  return readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.jsonl'))
    .sort()
    .map((name) => join(path, name));
}

/** What is wrong with one line's case. One that cannot be read or played fails: none is skipped. */
function faultsOf(line: string, where: string): string[] {
  let name = where;
  try {
    const written = JSON.parse(line);
    name = written?.id ?? where;

    const recorded = readCase(written);
    const actual = resultOf(recorded);
    // A recording leaves the spice open where it is disputed who receives a price.
    if (recorded.kind === 'shipment' && recorded.expect.spice === null) actual.spice = null;
    return differences(recorded.expect, actual).map((difference) => `${name}: ${difference}`);
  } catch (error) {
    return [`${name}: ${(error as Error).message}`];
  }
}

export function runCases(paths: string[], print: (line: string) => void): Tally {
  if (paths.length === 0) throw new Error('Name the files or folders of cases: npm run conformance -- PATH...');
  const tally = { passed: 0, failed: 0 };
  for (const file of paths.flatMap(filesAt)) {
    for (const [at, line] of readFileSync(file, 'utf8').split('\n').entries()) {
      if (line.trim() === '') continue;
      const faults = faultsOf(line, `${file}:${at + 1}`);
      for (const fault of faults) print(fault);
      tally[faults.length > 0 ? 'failed' : 'passed']++;
    }
  }
  const { passed, failed } = tally;
  if (passed + failed === 0) throw new Error(`There are no cases in ${paths.join(', ')}.`);
  print(`${passed} passed, ${failed} failed`);
  return tally;
}
