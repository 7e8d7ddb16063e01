// From the element's `src` or inline script to a scenario, or to the words for why there is none.
import { readScenario, type Scenario } from '../../lessons/scenario.js';
import type { Words } from '../words/words.js';
import { say } from './messages.js';

async function bytesAt(src: string, words: Words): Promise<Uint8Array> {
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
  const file = src?.trim() ? await bytesAt(src.trim(), words) : inline;
  if (file === undefined) throw new Error(say(words, 'lesson.no-scenario'));
  return readScenario(file);
}
