// A language's file, as a translator works in it: each text under its English, and a note on each of its facts.
import { distinct } from '../../src/engine/lists.js';
import type { Catalogue } from '../../src/engine/words/catalogue.js';
import { isProse } from './check.js';
import { NOTES, usesIn } from './facts.js';

const HEADER = '// Put each translation in place of its null. docs/languages.md explains plurals and forms.\n';

function entryOf(key: string, english: string | undefined, text: string | undefined): string {
  const facts = english && !isProse(key) ? distinct(usesIn(english).map(({ fact }) => fact)) : [];
  const comments = [
    english?.replaceAll('\n', '\\n') ?? 'No longer used.',
    ...(facts.length > 0 ? [facts.map((fact) => `{${fact}}: ${NOTES[fact]}`).join('; ')] : []),
  ];
  return `${comments.map((comment) => `  // ${comment}\n`).join('')}  ${JSON.stringify(key)}: ${JSON.stringify(text ?? null)},\n`;
}

/** The comments above the first brace are the translator's own, and stay. So does every text, even one that is no longer used. */
export function fileOf(english: Catalogue, texts: Catalogue, before = ''): string {
  const header = /^\uFEFF?((?:\s*\/\/.*\r?\n)+)/.exec(before)?.[1] ?? HEADER;
  const keys = distinct([...Object.keys(english), ...Object.keys(texts)]);
  return `${header}{\n${keys.map((key) => entryOf(key, english[key], texts[key])).join('')}}\n`;
}
