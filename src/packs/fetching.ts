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
