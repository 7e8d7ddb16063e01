import type { Options } from '../engine/state.js';

/** A game's options, and the level of its bots or of each. Whatever is wrong in them is left for a later check. */
export interface Needs extends Partial<Record<keyof Options, unknown>> {
  bots?: unknown;
}

/** A part of our own code did not arrive. Nothing has changed, so whatever needed it can be tried again. */
export class NotFetched extends Error {
  override readonly name = 'NotFetched';

  constructor(cause: unknown) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}

/** Takes an `import()`, and tells its failure apart from that of the work that it was for. */
export const fetched = <Code>(code: Promise<Code>): Promise<Code> =>
  code.catch((cause: unknown) => {
    throw new NotFetched(cause);
  });
