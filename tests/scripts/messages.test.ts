import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** The tables of the interface's texts: each call of `defineMessages`, and the whole of a file of messages. */
function tablesIn(file: string): string[] {
  const source = readFileSync(`src/${file}`, 'utf8');
  return file.endsWith('messages.ts') ? [source] : (source.match(/defineMessages\(\{\n.*?\n\}\)/gs) ?? []);
}

// A part that is fetched later would replace the text of the one before it.
test('no two parts of the interface give a text the same key', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(components|ui)\W.*\.ts$/.test(file),
  );
  const keys = files
    .flatMap(tablesIn)
    .flatMap((table) => [...table.matchAll(/^ {2}'?([\w./-]+)'?:\s+['"]/gm)].map(([, key]) => key));
  expect(keys.length).toBeGreaterThan(1000);
  expect(keys.filter((key, at) => keys.indexOf(key) < at)).toEqual([]);
});
