// Thinking on a thread that also has to draw a page.
import type { Thought } from './tactic.js';

/** In milliseconds. A thought's longest piece comes on top, and the two must stay within 50 on a slow phone. */
const SLICE = 8;

/** When this task's thinking began. All thoughts share it, or many short ones in a row would never pause. */
let sliceStart: number | null = null;

function isSliceOver(): boolean {
  if (sliceStart === null) {
    sliceStart = performance.now();
    setTimeout(() => (sliceStart = null));
  }
  return performance.now() - sliceStart >= SLICE;
}

/** Thinks to the end, and lets the page draw meanwhile. The clock decides only when to pause, never the result. */
export async function inSlices<Result>(thought: Thought<Result>, signal?: AbortSignal): Promise<Result> {
  for (;;) {
    if (isSliceOver()) await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    const { done, value } = thought.next();
    if (done) return value;
  }
}
