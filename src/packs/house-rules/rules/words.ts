import type { HouseRule } from '../../../engine/packs/house-rules.js';
import { defineWords, type Flow, type Words } from '../../../engine/words/catalogue.js';

/** What a house rule has to say. Each sentence ends with its name, so that nobody takes it for a printed rule. */
export function houseWords<Key extends string>(
  { id, name }: Pick<HouseRule, 'id' | 'name'>,
  lines: Record<Key, string | [string, Flow]>,
): Words<Key> {
  const named = Object.entries<string | [string, Flow]>(lines).map(([key, line]) => {
    const [text, ...flow] = [line].flat();
    return [key, [`house.${id}`, `${text} (House rule: ${name}.)`, ...flow]];
  });
  return defineWords<Key>(`house/${id}`, Object.fromEntries(named));
}
