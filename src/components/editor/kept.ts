// A draft that its tab remembers over a reload. It must hold no secret of a game that is being played.
import { readMarks } from '../../engine/notation/marks.js';
import { situationIn } from '../../engine/notation/options.js';
import { recall, remember } from '../remembered.js';
import { Draft, textsOf, type Work } from './draft.js';
import type { Texts } from './link.js';

interface Kept extends Pick<Work, 'unread'> {
  texts: Texts;
  /** What the page gave as the position at that time. */
  given: string;
}

/** Nothing, if the page has since given another position. */
export const keptWork = (key: string, given: string): Work | undefined =>
  recall(key, ({ texts, unread, given: then }: Kept) =>
    then === given ? { situation: situationIn(texts.position), marks: readMarks(texts), unread } : undefined,
  );

export function keptDraft(key: string, first: Work, given: () => string): Draft {
  const draft = new Draft(first);
  draft.changes.add(() => remember(key, { given: given(), texts: textsOf(draft.work), unread: draft.work.unread }));
  return draft;
}
