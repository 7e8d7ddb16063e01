import type { Thought } from '../../bots/tactic.js';

/** In milliseconds. A thought's longest piece comes on top, and the two must stay within 50 on a slow phone. */
const SLICE = 8;

/** Long work starts with this, so that what has just been published is drawn first. */
export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Thinks to the end, and lets the page draw meanwhile. The clock decides only when to pause, never the result. */
export async function inSlices<Result>(thought: Thought<Result>, signal?: AbortSignal): Promise<Result> {
  for (let since = performance.now(); ;) {
    signal?.throwIfAborted();
    const { done, value } = thought.next();
    if (done) return value;
    if (performance.now() - since < SLICE) continue;
    await nextTask();
    since = performance.now();
  }
}
