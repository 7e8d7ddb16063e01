// From a replay's `src` to the game's file.
import { bytesAt } from '../lesson/source.js';
import type { Words } from '../words/words.js';

/** A room gives its game only once that is over. Throws an error with the words for why not. */
export async function gameFileAt(src: string, words: Words): Promise<Uint8Array | string> {
  if (!/#room=/i.test(src)) return bytesAt(src, words);
  const code = await import('./finished-room.js').catch(() => {
    throw new Error(words.ui('trouble.not-fetched'));
  });
  return code.exportedFrom(src, words);
}
