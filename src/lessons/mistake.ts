const LONGEST_QUOTE = 60;

export const quoted = (text: string): string =>
  `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;

/** A place in a scenario, such as `steps[2].ask.seat`. */
export const pathTo = (parent: string, key: string | number): string =>
  typeof key === 'number' ? `${parent}[${key}]` : parent ? `${parent}.${key}` : key;

/** What is wrong in a scenario, and where. */
export class Mistake extends Error {
  override readonly name = 'Mistake';

  constructor(
    readonly path: string,
    readonly detail: string,
  ) {
    super(`${path || 'The file'}: ${detail}`);
  }
}
