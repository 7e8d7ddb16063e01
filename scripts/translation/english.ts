// All that can be translated, in English.
import { readdirSync, readFileSync } from 'node:fs';
// Without the elements, no pack's screens are loaded, nor their texts.
import '../../src/components/elements.js';
import { PASSAGES, sourceOf } from '../../src/components/guide/book.js';
import { allTexts } from '../../src/components/words/all-texts.js';
import { keyOf } from '../../src/components/words/words.js';
import type { Catalogue } from '../../src/engine/words/catalogue.js';

const PROSE = ['title', 'say', 'right', 'wrong', 'hints'];

/** `Intl` makes the lists of a language that has a file. */
const MADE_BY_INTL = ['word/and', 'word/or'];

const keyed = (subject: string, texts: string[]): Catalogue =>
  Object.fromEntries(texts.filter((text) => /\p{L}/u.test(text)).map((text) => [keyOf(subject, text), text]));

function proseIn(value: unknown, field = ''): string[] {
  if (typeof value === 'string') return PROSE.includes(field) ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((each) => proseIn(each, field));
  return Object.entries(value ?? {}).flatMap(([name, each]) => proseIn(each, name));
}

function lessonTexts(): Catalogue {
  const files = (readdirSync('lessons', { recursive: true }) as string[]).filter((name) =>
    /(?<!schema)\.json$/.test(name),
  );
  return keyed(
    'lesson',
    files.sort().flatMap((name) => proseIn(JSON.parse(readFileSync(`lessons/${name}`, 'utf8')))),
  );
}

export async function gameTexts(): Promise<Catalogue> {
  const texts = Object.entries(await allTexts()).filter(([key]) => !MADE_BY_INTL.includes(key));
  // The order in which the parts happen to load must not show in a file.
  const ordered = texts.toSorted(([a], [b]) => (a < b ? -1 : 1));
  return { ...Object.fromEntries(ordered), ...lessonTexts() };
}

export const guideTexts = (): Catalogue =>
  Object.assign(
    {},
    ...PASSAGES.map(({ part, chapter, block }) => ({
      ...keyed('guide', [part.title, chapter.title]),
      ...(block.kind === 'rule'
        ? { [`rule/${block.id}`]: sourceOf(block.spans) }
        : keyed('guide', (block.kind === 'table' ? [block.head, ...block.rows].flat() : [block.spans]).map(sourceOf))),
    })),
  );
