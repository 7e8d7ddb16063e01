// The rules, read from the manual itself, and where each of them is. This file is fetched on demand.
import parts from '../../../docs/rules/README.md';
import type { RuleId } from '../../engine/ids.js';
import type { Words } from '../words/words.js';
import type { Block, Chapter, Part, Rule, Span } from './shapes.js';

export const PARTS: readonly Part[] = parts;

/** A chapter, and perhaps a block in it. */
export interface Spot {
  part: Part;
  chapter: Chapter;
  block?: Block;
}

export interface Passage<Kind extends Block = Block> extends Spot {
  block: Kind;
  /** The nearest heading above it within its chapter, if any. */
  heading: string;
}

export const plain = (spans: Span[]): string =>
  spans.map((span) => (typeof span === 'string' ? span : span.text)).join('');

export const CHAPTERS: readonly Spot[] = PARTS.flatMap((part) => part.chapters.map((chapter) => ({ part, chapter })));

export const PASSAGES: readonly Passage[] = CHAPTERS.flatMap((spot) => {
  let heading = '';
  return spot.chapter.blocks.map((block) => {
    if (block.kind === 'heading') heading = plain(block.spans);
    return { ...spot, block, heading };
  });
});

export const RULES: ReadonlyMap<RuleId, Passage<Rule>> = new Map(
  PASSAGES.filter((each): each is Passage<Rule> => each.block.kind === 'rule').map((each) => [each.block.id, each]),
);

/** Where a rule's id or a file's name leads. */
export const spotOf = (name: string): Spot | undefined =>
  RULES.get(name) ?? CHAPTERS.find(({ part }) => part.file === name);

/** The rules whose ids begin so, in the manual's order. */
export const rulesUnder = (prefix: string): RuleId[] => [...RULES.keys()].filter((id) => `${id} `.startsWith(prefix));

export const isAdvancedOnly = ({ block, heading, chapter }: Passage<Rule>): boolean =>
  plain(block.spans).trimStart().startsWith('(Advanced)') || `${chapter.title} ${heading}`.includes('(Advanced)');

/** A text as a translator has it: plain, but for other rules' ids between backticks. */
export const sourceOf = (spans: Span[]): string =>
  spans
    .map((span) => (typeof span === 'string' ? span : span.look === 'code' ? `\`${span.text}\`` : span.text))
    .join('');

const spansIn = (source: string): Span[] =>
  source.split('`').map((text, at) => (at % 2 ? { text, look: 'code' } : text));

/** A rule's text is replaced by its id, and any other by its English. What is not replaced is the very same list. */
export function spansOf({ id, spans }: { id?: RuleId; spans: Span[] }, words: Words): Span[] {
  const english = sourceOf(spans);
  const replaced = id ? words.optional(`rule/${id}`) || english : words.translated('guide', english);
  return replaced === english ? spans : spansIn(replaced);
}

export const titleOf = ({ title }: { title: string }, words: Words): string => words.translated('guide', title);
