// Reads docs/rules/ into the plain data of src/components/guide/shapes.ts. No markup survives: only texts and their looks.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lexer } from 'marked';

const INDEX = 'README.md';
const RULE_ID = /^[a-z][a-z\d-]*(\.[a-z\d-]+)+$/;
const LOOKS = { strong: 'strong', em: 'em', codespan: 'code' };

function spansOf(tokens = [], outer) {
  return tokens.flatMap((token) => {
    if (token.type === 'link' && /^[\w-]+\.md(#|$)/.test(token.href))
      return { text: token.href.split('#')[0], look: 'code' };
    const look = LOOKS[token.type] ?? outer;
    if (token.tokens) return spansOf(token.tokens, look);
    const text = (token.text ?? ' ').replace(/\s+/g, ' ');
    return look ? { text, look } : text;
  });
}

const plain = (spans) => spans.map((span) => span.text ?? span).join('');
const isRuleId = (span) => span?.look === 'code' && RULE_ID.test(span.text) && !span.text.endsWith('.md');

/** A bullet that starts with an id is a rule. What is nested in an item follows it. */
function itemOf({ tokens: [first, ...nested] }, marker) {
  const spans = spansOf(first && [first]);
  const block = isRuleId(spans[0])
    ? { kind: 'rule', id: spans[0].text, spans: spans.slice(1) }
    : { kind: 'item', marker, spans };
  return [block, ...nested.flatMap(blocksOf)];
}

function blocksOf(token) {
  const cells = (row) => row.map((cell) => spansOf(cell.tokens));
  if (['space', 'hr', 'def'].includes(token.type)) return [];
  if (token.type === 'blockquote') return token.tokens.flatMap(blocksOf);
  if (token.type === 'table') return [{ kind: 'table', head: cells(token.header), rows: token.rows.map(cells) }];
  if (token.type === 'list')
    return token.items.flatMap((item, at) => itemOf(item, token.ordered ? `${token.start + at}.` : '•'));
  const spans = spansOf([token]);
  if (token.type === 'heading') return [{ kind: 'heading', spans }];
  return [{ kind: /^Example\b/.test(plain(spans)) ? 'example' : 'text', spans }];
}

/** A first-level heading names the part, and each second-level one begins a chapter. */
export function partOf(file, markdown) {
  const chapters = [{ title: file, blocks: [] }];
  for (const token of lexer(markdown.replace(/^\uFEFF/, ''))) {
    const title = token.type === 'heading' && token.depth <= 2 && plain(spansOf(token.tokens));
    if (!title) chapters.at(-1).blocks.push(...blocksOf(token));
    else if (token.depth === 1 && chapters.length === 1) chapters[0].title = title;
    else chapters.push({ title, blocks: [] });
  }
  return { file, title: chapters[0].title, chapters };
}

/** Every file of the folder: in the order in which its README names them, then the rest, then the README. */
export function readRuleBook(folder) {
  const textOf = (file) => readFileSync(join(folder, file), 'utf8');
  const present = readdirSync(folder).filter((file) => file.endsWith('.md') && file !== INDEX);
  const named = textOf(INDEX).match(/[\w-]+\.md/g) ?? [];
  const files = new Set([...named.filter((file) => present.includes(file)), ...present.sort(), INDEX]);
  return [...files].map((file) => partOf(file, textOf(file)));
}
