import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { partOf, readRuleBook } from '../../scripts/rule-book.mjs';
import { PARTS, PASSAGES, plain, RULES, spotOf } from '../../src/components/guide/book.js';
import { englishTexts } from '../../src/components/words/english.js';
import { citedRules } from '../../src/engine/words/catalogue.js';
import '../../src/headless.js';

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file));

test('the guide has every file of the manual, and each of its rules once and word for word', () => {
  expect(PARTS.map(({ file }) => file).toSorted()).toEqual(readdirSync('docs/rules').toSorted());
  const lines = filesIn('docs/rules').flatMap((file) => [
    ...readFileSync(file, 'utf8').matchAll(/^- `([a-z-]+(?:\.[a-z\d-]+)+)` (.+)$/gm),
  ]);
  expect(lines.length).toBeGreaterThan(400);
  expect(RULES.size).toBe(lines.length);
  for (const [, id, text] of lines) expect(plain(RULES.get(id)!.block.spans).trim()).toBe(text.replace(/`|\*\*/g, ''));
});

test('every rule that a log line or a refusal names is in the guide', async () => {
  await englishTexts();
  expect(citedRules().length).toBeGreaterThan(150);
  expect(citedRules().filter((id) => !RULES.has(id))).toEqual([]);
});

test('every reference to a rule or a file leads somewhere', () => {
  const references = PASSAGES.flatMap(({ block }) => (block.kind === 'table' ? block.rows.flat(2) : block.spans))
    .flatMap((span) => (typeof span !== 'string' && span.look === 'code' ? span.text : []))
    .filter((text) => /^[\w-]+(\.[\w-]+)+$/.test(text));
  expect(references.length).toBeGreaterThan(100);
  expect(references.filter((text) => !spotOf(text))).toEqual([]);
});

test('the English texts hold the messages of every part that is fetched on demand', async () => {
  const texts = await englishTexts();
  const keys = filesIn('src/components')
    .filter((file) => file.endsWith('messages.ts'))
    .flatMap((file) => readFileSync(file, 'utf8').match(/(?<=^ {2}')[^']+(?=':)/gm) ?? []);
  expect(keys).toContain('guide.search');
  expect(keys.filter((key) => !(`ui/${key}` in texts))).toEqual([]);
});

test('a new file is a new part, after those that the README names', () => {
  const folder = mkdtempSync(join(tmpdir(), 'rules-'));
  const files = {
    'README.md': '# About\n[z](z.md) and `gone.md`',
    'a.md': '\uFEFF# New\r\n',
    'z.md': '# Old',
    'b.txt': '',
  };
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  const titles = readRuleBook(folder).map(({ title }) => title);
  rmSync(folder, { recursive: true });
  expect(titles).toEqual(['Old', 'New', 'About']);
});

test('markup in a file stays text, and a link to another site leads nowhere', () => {
  const markdown =
    '# T\n## C\n- `a.b` 1 < 2 & <img src=x>\n  goes on [here](javascript:x)\n  - nested\n\n<script>x</script>';
  const { blocks } = partOf('t.md', markdown).chapters[1];
  expect(blocks.map(({ kind, spans }) => [kind, spans.join('').trim()])).toEqual([
    ['rule', '1 < 2 & <img src=x> goes on here'],
    ['item', 'nested'],
    ['text', '<script>x</script>'],
  ]);
});
