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
  ['machines/any', './table.js'],
  ['machines/table/any', '../../components/board.js'],
  ['components/any', '../storage/format.js'],
])('%s may not import %s', async (file, source) => {
  expect(await brokenRules(file, `import '${source}';`)).toEqual(['no-restricted-imports']);
});

test.each(['machines/table', 'machines/table/any'])('%s may use bots and storage', async (file) => {
  expect(await brokenRules(file, `import '../bots/bot.js'; import '../storage/format.js';`)).toEqual([]);
});

test.each([
  ['export const now = Date.now();', 'no-restricted-globals'],
  ['export const title = document.title;', 'no-restricted-globals'],
  ['export const roll = Math.random();', 'no-restricted-properties'],
  ['export function one() { return 1; }', '@typescript-eslint/explicit-function-return-type'],
])('the engine may not say %s', async (code, rule) => {
  expect(await brokenRules('engine/any', code)).toEqual([rule]);
});
