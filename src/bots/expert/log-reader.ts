import { type View, wholeLogOf } from '../../engine/view.js';
import type { LogEntry } from '../../engine/words/facts.js';

/** One reading of a log. `key` names all else that the notes depend on, and `open` copies or begins them. */
export interface Reading<Notes> {
  key: string;
  open(before: Notes | undefined): Notes;
  follow(notes: Notes, entry: LogEntry): void;
}

/** Takes notes from a seat's whole log. It reads on from the notes that it last took, which saves only time. */
export function logReader<Notes>(): (view: View, reading: Reading<Notes>) => Notes {
  const kept = new WeakMap<LogEntry, Map<string, Notes>>();
  return (view, { key, open, follow }) => {
    const isKept = (entry: LogEntry): boolean => kept.get(entry)?.has(key) ?? false;
    const log = view.log.findLast(isKept) ? view.log : wholeLogOf(view);
    const start = log.findLastIndex(isKept);
    const before = start < 0 ? undefined : kept.get(log[start]!)!.get(key);
    if (before && start === log.length - 1) return before;
    const notes = open(before);
    for (const entry of log.slice(start + 1)) follow(notes, entry);
    const last = log.at(-1);
    if (last) kept.set(last, (kept.get(last) ?? new Map()).set(key, notes));
    return notes;
  };
}
