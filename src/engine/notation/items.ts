// One item of a clause, such as `4+1* Sietch Tabr`, to and from its values.
import { refuse, type Slot } from './slots.js';
import { type Joiner, type Row, slotsOf, type Term } from './term.js';

const escaped = (word: string): string => word.replace(/[.+]/g, '\\$&');

function patternOf(part: Slot | Joiner): string {
  if ('noun' in part) return `(${part.pattern()})`;
  const words = part.filter(Boolean).sort((a, b) => b.length - a.length);
  const any = words.map((word) => (/^\p{L}/u.test(word) ? `(?<!\\p{L})${escaped(word)}(?!\\p{L})` : escaped(word)));
  return `\\s*(?:${any.join('|')})${part.includes('') ? '?' : ''}\\s*`;
}

/** `null` if the item does not have this shape. A wrong name or number in it throws a `Mistake`. */
export function rowIn(item: string, parts: Term['parts']): Row | null {
  const match = new RegExp(`^${parts.map(patternOf).join('')}\\.?$`, 'iu').exec(item);
  const slots = parts.filter((part) => 'noun' in part);
  return match && slots.map((slot, at) => slot.read(match[at + 1]!.trim()));
}

/** Such as `<faction> + <faction>`. */
const shapeOf = ({ parts }: Term): string =>
  parts
    .map((part) => ('noun' in part ? `<${part.noun}>` : part[0]))
    .filter(Boolean)
    .join(' ');

/** `2 Shield` is two items. */
export function readItem(item: string, term: Term): Row[] {
  const [, count = '1', rest = item] = (term.repeats && /^(\d{1,2})\s*(?:[x×]\s)?\s*(\D.*)$/i.exec(item)) || [];
  const row = rowIn(rest, term.parts) ?? refuse(`Write it as ${shapeOf(term)}.`);
  return Array.from({ length: Number(count) }, () => row);
}

export function writeItem(row: Row, term: Term): string {
  const slots = slotsOf(term);
  let at = 0;
  return term.parts
    .map((part) => ('noun' in part ? slots[at]!.write(row[at++]) : part[0]))
    .filter(Boolean)
    .join(' ');
}
