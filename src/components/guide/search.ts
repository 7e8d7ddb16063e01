import MiniSearch, { type SearchOptions } from 'minisearch';
import type { Words } from '../words/words.js';
import { type Passage, PASSAGES, plain, spansOf } from './book.js';
import type { Block } from './shapes.js';

export interface Hit {
  passage: Passage;
  /** What to show of it: a table is found row by row. */
  shown: Block;
}

export interface Found {
  hits: Hit[];
  /** The words that matched, as `termOf` gives them. */
  terms: ReadonlySet<string>;
}

export const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** Neither case, accents nor a plural tell two words apart. */
export const termOf = (word: string): string =>
  word
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/(?<=..[^s])s$/, '');

const ENTRIES = PASSAGES.flatMap((passage): Hit[] => {
  const { block } = passage;
  if (block.kind !== 'table') return [{ passage, shown: block }];
  return block.rows.map((row) => ({ passage, shown: { ...block, rows: [row] } }));
});

const idOf = ({ shown }: Hit): string => (shown.kind === 'rule' ? shown.id : '');

function textOf(block: Block, words: Words): string {
  if (block.kind === 'table')
    return block.rows
      .flat()
      .map((spans) => plain(spansOf({ spans }, words)))
      .join(' ');
  return plain(spansOf(block, words));
}

/** What holds in every game comes before an expansion's exceptions to it. */
const CLASSIC = /^(core|factions|treachery|karama)\b/;

/** Each is tried if the one before finds nothing: all the words, then misspelt ones too, then any of them. */
const ATTEMPTS: SearchOptions[] = [{ combineWith: 'AND' }, { combineWith: 'AND', fuzzy: 0.25 }, { combineWith: 'OR' }];

/** Gives a search over the rules as this catalogue words them. */
export function searcher(words: Words): (query: string) => Found {
  const index = new MiniSearch({
    fields: ['rule', 'headings', 'text'],
    tokenize: (text) => text.match(WORD) ?? [],
    processTerm: termOf,
    searchOptions: {
      prefix: (term) => term.length > 2,
      boost: { rule: 3 },
      boostDocument: (id: number) =>
        (idOf(ENTRIES[id]!) ? 2 : 1) * (CLASSIC.test(ENTRIES[id]!.passage.part.file) ? 1.5 : 1),
    },
  });
  for (const [id, entry] of ENTRIES.entries()) {
    const { chapter, heading } = entry.passage;
    index.add({ id, rule: idOf(entry), headings: `${chapter.title} ${heading}`, text: textOf(entry.shown, words) });
  }

  return (query) => {
    const results = ATTEMPTS.reduce<ReturnType<typeof index.search>>(
      (found, options) => (found.length > 0 ? found : index.search(query, options)),
      [],
    );
    const id = query.replaceAll('`', '').trim().toLowerCase();
    const named = id.includes('.') ? ENTRIES.filter((entry) => idOf(entry).startsWith(id)) : [];
    const exact = named.filter((entry) => idOf(entry) === id);
    return {
      hits: [...new Set([...exact, ...named, ...results.map((result) => ENTRIES[result.id as number]!)])],
      terms: new Set(results.flatMap(({ terms }) => terms)),
    };
  };
}
