import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { ESLint } from 'eslint';
import { expect, onTestFinished, test } from 'vitest';

const eslint = new ESLint();

async function brokenRules(file: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath: `src/${file}.ts` });
  return result.messages.map((message) => message.ruleId);
}

test.each([
  ['engine/board/any', '../../machines/play.js'],
  ['engine/any', 'xstate'],
  ['engine/any', '../headless.js'],
  ['bots/any', '../storage/format.js'],
  ['storage/any', '../machines/play.js'],
  ['machines/any', '../bots/bot.js'],
  ['machines/phases/any', '../../storage/format.js'],
  ['machines/any', '../host/host.js'],
  ['host/any', '../client/seats.js'],
  ['host/any', '../local/games.js'],
  ['host/any', '../storage/store.js'],
  ['client/any', '../host/host.js'],
  ['client/any', '../machines/play.js'],
  ['local/any', '../components/board.js'],
  ['components/any', '../host/host.js'],
  ['components/any', '../machines/play.js'],
  ['components/any', '../storage/format.js'],
])('%s may not import %s', async (file, source) => {
  expect(await brokenRules(file, `import '${source}';`)).toEqual(['no-restricted-imports']);
});

test('the page’s own games may use the host, bots and storage', async () => {
  const code = `import '../host/host.js'; import '../bots/bot.js'; import '../storage/format.js';`;
  expect(await brokenRules('local/any', code)).toEqual([]);
});

test.each(['document', 'indexedDB', 'localStorage'])('the host may not use %s', async (name) => {
  expect(await brokenRules('host/any', `export const found = ${name};`)).toEqual(['no-restricted-globals']);
});

test.each([
  ['export const now = Date.now();', 'no-restricted-globals'],
  ['export const title = document.title;', 'no-restricted-globals'],
  ['export const roll = Math.random();', 'no-restricted-properties'],
  ['export function one() { return 1; }', '@typescript-eslint/explicit-function-return-type'],
])('the engine may not say %s', async (code, rule) => {
  expect(await brokenRules('engine/any', code)).toEqual([rule]);
});

test('the imports may have no circle, and no pack that is not declared', () => {
  const folder = mkdtempSync(join(tmpdir(), 'dune-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = {
    'engine/one.ts': "export const one = () => import('./other.js');",
    'engine/other.ts': "import './one.js';",
    'engine/nosy.ts': "import type { A } from '../packs/a/index.js';",
    'packs/a/index.ts':
      "import { b } from '../b/index.js'; export const a = { with: { c: () => import('./rules/with-c.js') } };",
    'packs/a/rules/with-c.ts': "import '../../c/index.js';",
    'packs/a/rules/index.ts': "import '../../b/index.js'; import '../../c/index.js';",
    'packs/b/index.ts': '',
    'packs/c/index.ts': '',
  };
  for (const [path, code] of Object.entries(files)) {
    mkdirSync(join(folder, 'src', path, '..'), { recursive: true });
    writeFileSync(join(folder, 'src', path), code);
  }
  const command = [
    resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs'),
    'src',
    '--config',
    resolve('.dependency-cruiser.mjs'),
    '--output-type',
    'json',
  ];
  const { violations } = JSON.parse(
    spawnSync(process.execPath, command, { cwd: folder, encoding: 'utf8' }).stdout,
  ).summary;
  expect(violations.map(({ rule, from, to }) => `${rule.name} ${from} ${to}`).sort()).toEqual([
    'circle src/engine/one.ts src/engine/other.ts',
    'core-to-pack src/engine/nosy.ts src/packs/a/index.ts',
    'undeclared-pack src/packs/a/rules/index.ts src/packs/c/index.ts',
  ]);
});
