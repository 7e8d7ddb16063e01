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

/** A rule's text. A host may replace it as `rule/<id>`, with other rules' ids between backticks. */
export function spansOf({ id, spans }: Rule, words: Words): Span[] {
  const replaced = words.optional(`rule/${id}`);
  return replaced ? replaced.split('`').map((text, at) => (at % 2 ? { text, look: 'code' } : text)) : spans;
}
