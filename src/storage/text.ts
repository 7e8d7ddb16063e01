// From a file's bytes to JSON, whatever an editor did to them.
import { BadSave, messageOf } from './bad-save.js';

const MOST_BYTES = 20_000_000;
const MOST_DEPTH = 64;

export function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new BadSave('too-large', '', `It is over ${MOST_BYTES / 1e6} MB.`);
}

/** JSON starts with an ASCII character, so UTF-16 shows by its zero byte even without a byte order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return 'utf-8';
}

function decoded(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // A guess at another encoding could garble names and deals in silence.
    throw new BadSave('not-json', '', 'It is not text in UTF-8 or UTF-16. If it was edited, save it as UTF-8.');
  }
}

/** Counts brackets before anything is built, since all that reads the result would recurse. */
function checkDepth(text: string): void {
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === '\\' ? 1 : 0;
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;
    if (depth > MOST_DEPTH) throw new BadSave('too-deep', '', `It is nested over ${MOST_DEPTH} deep.`);
  }
}

/** The text of a JSON file that is neither too large nor too deep. */
export function textIn(file: string | Uint8Array): string {
  if (typeof file !== 'string' && !(file instanceof Uint8Array)) {
    throw new BadSave('not-json', '', `Expected text or bytes but received ${file === null ? file : typeof file}.`);
  }
  checkSize(file.length);
  // A character takes up to three bytes.
  if (typeof file === 'string' && file.length > MOST_BYTES / 3) checkSize(new TextEncoder().encode(file).length);
  const text = (typeof file === 'string' ? file : decoded(file)).replace(/^\uFEFF+/, '');
  checkDepth(text);
  return text;
}

export function jsonIn(file: string | Uint8Array): unknown {
  const text = textIn(file);
  try {
    return JSON.parse(text);
  } catch (error) {
    const isMisread = text.slice(0, 8).includes('\0');
    const cause = isMisread
      ? 'It looks like UTF-16 read as UTF-8: load its bytes.'
      : messageOf(error).replace(/\s+/g, ' ');
    throw new BadSave('not-json', '', `It is not JSON. ${cause}`);
  }
}
