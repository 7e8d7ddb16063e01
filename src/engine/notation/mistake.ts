import { shortened } from '../prompts/reading.js';

const LONGEST_QUOTE = 60;

export const quoted = (text: string): string => `"${shortened(text, LONGEST_QUOTE)}"`;

/** A place in a scenario or a position, such as `steps[2].ask.seat`. */
export function pathTo(parent: string, key: string | number): string {
  if (typeof key === 'number') return `${parent}[${key}]`;
  return [parent, shortened(key)].filter(Boolean).join('.');
}

/** What is wrong in something that a person wrote, and where. */
export class Mistake extends Error {
  override readonly name = 'Mistake';

  constructor(
    readonly path: string,
    readonly detail: string,
  ) {
    super(`${shortened(path) || 'The file'}: ${shortened(detail, 1000)}`);
  }
}
