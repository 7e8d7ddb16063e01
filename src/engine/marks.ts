import type { FactionId } from './ids.js';
import { omit } from './lists.js';
import { announce } from './powers/power.js';
import type { Span, State, Table } from './state.js';

/** Notes a public fact about a faction or a territory until the end of a span of play. */
export function mark(table: Table, fact: string, subject: FactionId | string, span: Span): void {
  table.marks = { ...table.marks, [`${fact}/${subject}`]: span };
}

export function isMarked({ marks }: Table, fact: string, subject: FactionId | string): boolean {
  // Every prompt asks this and there are few marks, so the key is put together only where it may be found.
  for (const key in marks)
    if (key.length === fact.length + 1 + subject.length && key === `${fact}/${subject}`) return true;
  return false;
}

/** A copy of the table with one more mark. */
export const withMark = <Some extends Table>(table: Some, fact: string, subject: string): Some => ({
  ...table,
  marks: { ...table.marks, [`${fact}/${subject}`]: 'phase' },
});

export function lapse(state: State, span: Span): void {
  for (const key in state.marks) if (state.marks[key] === span) state.marks = omit(state.marks, key);
  announce(state, 'spanEnded', { span });
}
