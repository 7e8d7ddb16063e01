// The manual's rules as the build hands them over: plain data, with no markup in it.
import type { RuleId } from '../../engine/ids.js';

/** Code that is the id of a rule, or the name of a part's file, leads there. */
export type Span = string | { text: string; look: 'strong' | 'em' | 'code' };

export interface Rule {
  kind: 'rule';
  id: RuleId;
  spans: Span[];
}

export interface Grid {
  kind: 'table';
  head: Span[][];
  rows: Span[][][];
}

export type Block =
  | Rule
  | Grid
  | { kind: 'heading' | 'text' | 'example'; spans: Span[] }
  | { kind: 'item'; marker: string; spans: Span[] };

export interface Chapter {
  title: string;
  blocks: Block[];
}

/** One file. Its first chapter is what comes before any other heading, and has the part's title. */
export interface Part {
  file: string;
  title: string;
  chapters: Chapter[];
}
