import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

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
