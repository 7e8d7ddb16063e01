// From the element's `src`, its inline script or the page's link to a scenario, or to the words for why there is none.
import { fromBase64url } from '@exodus/bytes/base64.js';
import { readScenario, type Scenario } from '../../lessons/scenario.js';
import type { Words } from '../words/words.js';
import { say } from './messages.js';

const LINK = /#scenario=(.*)/;
/** Deflate packs at most a thousand to one, so a link of this length stays within the size of a file. */
const LONGEST_LINK = 16_000;

async function unpacked(text: string, words: Words): Promise<Uint8Array> {
  if (text.length > LONGEST_LINK) throw new Error(say(words, 'lesson.long-link', { count: LONGEST_LINK }));
  try {
    const stream = new Blob([fromBase64url(text)]).stream().pipeThrough(new DecompressionStream('deflate'));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch {
    throw new Error(say(words, 'lesson.broken-link'));
  }
}

export async function bytesAt(src: string, words: Words): Promise<Uint8Array> {
  const unreachable = (why: string): Error => new Error(`${say(words, 'lesson.unreachable', { text: src })} ${why}`);
  const response = await fetch(src).catch((error: Error) => {
    // A browser reads a file that a person has picked only for as long as it is unchanged.
    if (src.startsWith('blob:')) throw new Error(say(words, 'lesson.changed'));
    throw unreachable(location.protocol === 'file:' ? say(words, 'lesson.from-disk') : error.message);
  });
  if (!response.ok) throw unreachable(say(words, 'lesson.status', { count: response.status }));
  // As bytes, since the file may be UTF-16 whatever the server says.
  return new Uint8Array(await response.arrayBuffer());
}

export async function scenarioFrom(
  { src, inline }: { src?: string; inline?: string },
  words: Words,
): Promise<Scenario> {
  const address = src?.trim() || (inline === undefined && LINK.test(location.hash) ? location.hash : '');
  const [, packed] = LINK.exec(address) ?? [];
  const file = packed !== undefined ? await unpacked(packed, words) : address ? await bytesAt(address, words) : inline;
  if (file === undefined) throw new Error(say(words, 'lesson.no-scenario'));
  return readScenario(file);
}
