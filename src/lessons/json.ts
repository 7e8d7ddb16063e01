// A scenario is written by hand, so it may have comments and trailing commas, and a slip gets its line.
import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { BadSave } from '../storage/bad-save.js';
import { type FileContents, MOST_DEPTH, textIn } from '../storage/text.js';
import { Mistake, pathTo, quoted } from '../engine/notation/mistake.js';

const MOST_VALUES = 1_000_000;
/** The parser builds a run of blanks, or a text's escapes, a character at a time and at 32 bytes each. */
const MOST_BLANKS = 100_000;
const MOST_ESCAPES = 500_000;

const SLIPS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'A comma is missing',
  ColonExpected: 'A colon is missing',
  CloseBraceExpected: 'A closing } is missing',
  CloseBracketExpected: 'A closing ] is missing',
  ValueExpected: 'A value is missing',
  PropertyNameExpected: 'A field name in double quotes is missing',
  UnexpectedEndOfString: 'A text has no closing quote. Write a line break as \\n',
  EndOfFileExpected: 'There is more after the scenario has ended',
};

function slipIn(error: ParseErrorCode, found: string, line: number): Mistake {
  const unseen = /^[\p{Z}\p{C}]/u.test(found) && found.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  const cause = /^[“”„‘’']/.test(found)
    ? 'JSON needs straight double quotes (")'
    : unseen
      ? `There is an invisible character, U+${unseen}`
      : (SLIPS[printParseErrorCode(error)] ?? `${quoted(found)} cannot be read as JSON`);
  return new Mistake(`Line ${line}`, `${cause}.`);
}

function checkPadding(text: string): void {
  let [blanks, escapes] = [0, 0];
  for (const character of text) {
    blanks = character === ' ' || character === '\t' ? blanks + 1 : 0;
    if (blanks > MOST_BLANKS) throw new Mistake('', `It has over ${MOST_BLANKS} spaces in a row.`);
    if (character === '\\' && ++escapes > MOST_ESCAPES)
      throw new Mistake('', `It has over ${MOST_ESCAPES} backslashes.`);
  }
}

/** A list or an object that has been opened and not yet closed. */
interface Open {
  path: string;
  parts: unknown[] | Map<string, unknown>;
  /** The field whose value comes next. */
  key: string;
}

/** Builds the value as the parser goes, so that it stops at the first slip or limit. */
function valueIn(text: string): unknown {
  const file: unknown[] = [];
  const open: Open[] = [{ path: '', parts: file, key: '' }];
  let values = 0;
  function add(value: unknown): void {
    const { parts, key } = open.at(-1)!;
    if (++values > MOST_VALUES) throw new Mistake('', `It holds over ${MOST_VALUES} values.`);
    if (Array.isArray(parts)) parts.push(value);
    else parts.set(key, value);
  }
  function begin(parts: Open['parts']): void {
    const { path, parts: around, key } = open.at(-1)!;
    if (open.length > MOST_DEPTH) throw new Mistake('', `It is nested over ${MOST_DEPTH} deep.`);
    open.push({
      path: around === file ? '' : pathTo(path, Array.isArray(around) ? around.length : key),
      parts,
      key: '',
    });
  }
  function end(): void {
    const { parts } = open.pop()!;
    add(Array.isArray(parts) ? parts : Object.fromEntries(parts));
  }
  visit(
    text,
    {
      onArrayBegin: () => begin([]),
      onObjectBegin: () => begin(new Map()),
      onArrayEnd: end,
      onObjectEnd: end,
      onLiteralValue: add,
      onObjectProperty(key) {
        const object = Object.assign(open.at(-1)!, { key });
        if ((object.parts as Map<string, unknown>).has(key))
          throw new Mistake(pathTo(object.path, key), 'It is given twice.');
      },
      onError(error, offset, length, line) {
        throw slipIn(error, text.slice(offset, offset + length), line + 1);
      },
    },
    { allowTrailingComma: true },
  );
  return file[0];
}

export function parseScenario(file: FileContents): unknown {
  let text: string;
  try {
    text = textIn(file);
  } catch (error) {
    throw error instanceof BadSave ? new Mistake('', error.detail) : error;
  }
  if (text.trim() === '') throw new Mistake('', 'It is empty.');
  checkPadding(text);
  return valueIn(text);
}
