import { without } from './lists.js';

/** A sentence for each thing that is wrong. */
export type Faults = Generator<string>;

export function* compare(what: string, found: string[], expected: readonly string[]): Faults {
  if (found.toSorted().join() === expected.toSorted().join()) return;
  for (const item of without(expected, found)) yield `The ${what} "${item}" is missing`;
  for (const item of without(found, expected)) yield `There is one ${what} "${item}" too many`;
}
