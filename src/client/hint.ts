import type { Hint } from '../bots/hints/hint.js';
import { inSlices } from '../bots/slices.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import type { View } from '../engine/view.js';
import { failed, type Outcome } from '../host/messages.js';

export type { Hint };

/** The table's own seed for its bots can be the deal's, which no seat may know. */
const SEED = 1;

/** What a bot would answer. It is worked out here, from the seat's own view. */
export async function hintOn(view: View, prompt: Prompt): Promise<Outcome<Hint>> {
  const code = await import('../bots/hints/hint.js').catch(() => null);
  return code ? { ok: true, ...(await inSlices(code.hintFor(view, prompt, SEED))) } : failed('not-fetched');
}
