// Cuts a text as people type or paste it into the pieces between its semicolons, commas and line breaks.
import { ENGLISH } from '../words/catalogue.js';
import { Mistake, quoted } from './mistake.js';

export const LONGEST_TEXT = 10_000;
const LONGEST_PIECE = 200;

export interface Piece {
  text: string;
  /** What stands before it. A line break after a comma is only a comma. */
  after: ';' | ',' | '\n';
  /** From 1, and left out in a text of one line. */
  line?: number;
}

/** What word processors, chat programs and other keyboards make of the notation's signs. */
const tidied = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/\p{Cf}/gu, '')
    .replace(/[★☆∗⁎]|\\\*/g, '*')
    .replace(/[^\S\n]+/g, ' ');

/** A card such as "La, La, La" is one item. */
const withWholeNames = (text: string): string =>
  Object.entries(ENGLISH)
    .filter(([key, name]) => key.startsWith('card/') && name.includes(','))
    .reduce(
      (all, [, name]) => all.replace(new RegExp(name.replaceAll(', ', ', ?'), 'gi'), name.replaceAll(',', '')),
      text,
    );

export function checkLength(text: string, path: string): void {
  if (text.length > LONGEST_TEXT) throw new Mistake(path, `It is over ${LONGEST_TEXT} characters long.`);
}

export function piecesIn(given: string, path: string): Piece[] {
  checkLength(given, path);
  const whole = withWholeNames(tidied(given));
  const pieces: Piece[] = [];
  let [after, line]: [Piece['after'] | null, number] = [';', 1];
  for (const part of whole.split(/([;,\n])/)) {
    if (part === '\n') line++;
    if (part === ';' || part === ',' || part === '\n') {
      after = part === ';' ? part : (after ?? part);
      continue;
    }
    // A list's bullet is no part of it.
    const text = part.trim().replace(/^[-–•*] (?=\p{L})/u, '');
    if (!text) continue;
    if (text.length > LONGEST_PIECE) throw new Mistake(path, `${quoted(text)} is too long. Is a comma missing?`);
    pieces.push({ text, after: after!, line: whole.trim().includes('\n') ? line : undefined });
    after = null;
  }
  return pieces;
}

/** Does the work for one piece, and gives any mistake in it its place. */
export function within<Value>({ text, line }: Pick<Piece, 'text' | 'line'>, path: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    throw new Mistake(`${path}, ${line ? `line ${line}, ` : ''}at ${quoted(text)}`, error.detail);
  }
}
