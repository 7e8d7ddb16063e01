/** Storage did not answer in time. What it was asked to do may still happen. */
export class Stalled extends Error {
  override readonly name = 'Stalled';
  override readonly message = 'Storage did not answer.';
}

/** Rejects with `Stalled` unless the work settles within this many milliseconds. */
export function withTimeout<Value>(milliseconds: number, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Stalled()), milliseconds);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** In milliseconds. Tests shorten them. */
export interface Delays {
  /** How long storage may take to answer. */
  timeout: number;
  /** From a move until it is backed up. */
  backup: number;
  /** From a failure until the next try. */
  retry: number;
}

export const DELAYS: Delays = { timeout: 8000, backup: 500, retry: 2000 };
