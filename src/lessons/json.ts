// A scenario is written by hand, so it may have comments and trailing commas, and a slip gets its line.
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { BadSave } from '../storage/bad-save.js';
import { textIn } from '../storage/text.js';
import { Mistake, pathTo, quoted } from './mistake.js';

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

function slipIn(text: string, { error, offset, length }: ParseError): Mistake {
  const found = text.slice(offset, offset + length);
  const line = text.slice(0, offset).split(/\r\n?|\n/).length;
  const unseen = /^[\p{Z}\p{C}]/u.test(found) && found.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  const cause = /^[“”„‘’']/.test(found)
    ? 'JSON needs straight double quotes (")'
    : unseen
      ? `There is an invisible character, U+${unseen}`
      : (SLIPS[printParseErrorCode(error)] ?? `${quoted(found)} cannot be read as JSON`);
  return new Mistake(`Line ${line}`, `${cause}.`);
}

function valueOf(node: Node, path: string): unknown {
  const children = node.children ?? [];
  if (node.type === 'array') return children.map((child, at) => valueOf(child, pathTo(path, at)));
  if (node.type !== 'object') return node.value;
  const fields = new Map<string, unknown>();
  for (const [key, value] of children.map((field) => field.children as [Node, Node])) {
    if (fields.has(key.value)) throw new Mistake(pathTo(path, key.value), 'It is given twice.');
    fields.set(key.value, valueOf(value, pathTo(path, key.value)));
  }
  return Object.fromEntries(fields);
}

export function parseScenario(file: string | Uint8Array): unknown {
  let text: string;
  try {
    text = textIn(file);
  } catch (error) {
    throw error instanceof BadSave ? new Mistake('', error.detail) : error;
  }
  if (text.trim() === '') throw new Mistake('', 'It is empty.');
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (errors[0]) throw slipIn(text, errors[0]);
  return valueOf(tree!, '');
}
