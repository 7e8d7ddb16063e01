// From a file's bytes to JSON, within limits that keep a bad file from using up time or memory.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { BadSave, messageOf } from './bad-save.js';

export type FileContents = string | ArrayBuffer | ArrayBufferView;

const MOST_BYTES = 20_000_000;
export const MOST_DEPTH = 64;
/** Each takes some 50 bytes of memory however short its text. A game of 20 MB has under a million. */
const MOST_BRACKETS = 1_500_000;
const MOST_COMMAS = 3_000_000;

export function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new BadSave('too-large', '', `It is over ${MOST_BYTES / 1e6} MB.`);
}

function decoded(bytes: ArrayBuffer | ArrayBufferView): string {
  checkSize(bytes.byteLength);
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    // A guess at another encoding could garble names and deals in silence.
    throw new BadSave(
      'not-json',
      '',
      'It is not text in UTF-8, or in UTF-16 with a byte order mark. If it was edited, save it as UTF-8.',
    );
  }
}

/** The text of a file that is not too large. */
export function textIn(file: FileContents): string {
  if (typeof file === 'string') {
    checkSize(file.length);
    // A character takes up to three bytes.
    if (file.length > MOST_BYTES / 3) checkSize(new TextEncoder().encode(file).length);
  } else if (typeof file?.byteLength !== 'number') {
    throw new BadSave('not-json', '', `Expected text or bytes but received ${file === null ? file : typeof file}.`);
  }
  const text = (typeof file === 'string' ? file : decoded(file)).replace(/^\uFEFF+/, '');
  if (text.slice(0, 8).includes('\0')) {
    throw new BadSave(
      'not-json',
      '',
      'It looks like UTF-16 read as UTF-8. Save it as UTF-8, or load its bytes with a byte order mark.',
    );
  }
  return text;
}

const [QUOTE, BACKSLASH] = [34, 92];

function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text.charCodeAt(at) !== QUOTE) at += text.charCodeAt(at) === BACKSLASH ? 2 : 1;
  return at;
}

/** Counts brackets and commas before anything is built, since all that reads the result would recurse. */
function checkBulk(text: string): { isOpen: boolean } {
  let [depth, brackets, commas] = [0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') at = endOfString(text, at);
    // The parser will stop at a comment, whose quotes would put the count out.
    else if (character === '/') return { isOpen: false };
    else if (character === ',') commas++;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      brackets++;
      if (++depth > MOST_DEPTH) throw new BadSave('too-deep', '', `It is nested over ${MOST_DEPTH} deep.`);
    }
    if (brackets > MOST_BRACKETS || commas > MOST_COMMAS)
      throw new BadSave('too-large', '', 'It holds too many values.');
  }
  return { isOpen: depth > 0 && text.trimStart().startsWith('{') };
}

export function jsonIn(file: FileContents): unknown {
  const text = textIn(file);
  const { isOpen } = checkBulk(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new BadSave(
      'not-json',
      '',
      text.trim() === ''
        ? 'It is empty.'
        : isOpen
          ? 'It is cut off before its end.'
          : messageOf(error).replace(/\s+/g, ' '),
    );
  }
}
