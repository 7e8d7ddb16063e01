// Respells what a person wrote as the engine's schemas want it: ids for names, and numbers for counts of forces.
import * as v from 'valibot';
import { group } from '../engine/prompts/schemas.js';
import { isTree } from '../storage/schema/parts.js';
import { Mistake, pathTo, quoted } from './mistake.js';
import { asWritten, idOf, namedIds } from './names.js';

/** The parts of a valibot schema that say what it holds. */
interface Shape extends v.GenericSchema {
  wrapped?: Shape;
  entries?: Record<string, Shape>;
  item?: Shape;
  items?: Shape[];
  key?: Shape | string;
  value?: Shape;
  options?: unknown[];
  literal?: unknown;
  getter?(input: unknown): Shape;
}

/** The ids that a schema takes, or none if it takes any text. */
export function idsFor(schema: v.GenericSchema): string[] {
  const { type, options, literal } = schema as Shape;
  if (type === 'picklist' || type === 'literal') return (options ?? [literal]).filter((id) => typeof id === 'string');
  return type === 'string' && !v.is(schema, '?') ? namedIds().filter((id) => v.is(schema, id)) : [];
}

function fields(
  given: Record<string, unknown>,
  path: string,
  keyOf: (written: string, path: string) => string,
  schemaOf: (key: string) => Shape,
): Record<string, unknown> {
  const read = new Map<string, unknown>();
  for (const [written, value] of Object.entries(given)) {
    const at = pathTo(path, written.trim());
    const key = keyOf(written, at);
    if (read.has(key)) throw new Mistake(at, `It is given twice: another field also means ${quoted(key)}.`);
    read.set(key, spelled(schemaOf(key), value, at));
  }
  return Object.fromEntries(read);
}

/** The one of a variant's objects that its key chooses. */
function variantOf({ key, options }: Shape, given: Record<string, unknown>, path: string): Shape {
  const variants = options as Shape[];
  const written = Object.keys(given).find((each) => each.trim().toLowerCase() === key);
  if (written === undefined) throw new Mistake(pathTo(path, key as string), 'It is missing.');
  const tags = variants.map(({ entries }) => idsFor(entries![key as string]!));
  const tag = idOf(String(given[written]), tags.flat(), 'choice', pathTo(path, written), asWritten);
  return variants[tags.findIndex((ids) => ids.includes(tag))]!;
}

function text(schema: Shape, written: string, path: string): unknown {
  const tidy = written.normalize('NFC').replace(/\r\n?/g, '\n').trim();
  const ids = idsFor(schema);
  if (ids.length > 0) return idOf(tidy, ids, v.getTitle(schema) ?? 'choice', path);
  if (schema.type === 'boolean' && /^(true|false)$/i.test(tidy)) return /true/i.test(tidy);
  const isNumber = /^-?\d+(\.\d+)?$/.test(tidy) && !v.is(schema, tidy);
  return isNumber ? spelled(schema, Number(tidy), path) : tidy;
}

/** Whatever has the wrong type is left as it is, for the schema to refuse. */
export function spelled(wanted: v.GenericSchema, given: unknown, path: string): unknown {
  const schema = wanted as Shape;
  const { wrapped, getter, entries, item, items, key, value } = schema;
  if (wrapped || getter) return spelled(wrapped ?? getter!(given), given, path);
  if (typeof given === 'string') return schema.type === 'unknown' ? given : text(schema, given, path);
  if (typeof given === 'number') return wanted === group ? { normal: given } : given;
  if (Array.isArray(given)) {
    // Valibot would take a list for an object.
    if (entries || value) throw new Mistake(path, `It must be ${NOUNS.Object}, not ${NOUNS.Array}.`);
    return given.map((each, at) => spelled(item ?? items?.[at] ?? v.unknown(), each, pathTo(path, at)));
  }
  if (!isTree(given)) return given;
  if (schema.type === 'variant') return spelled(variantOf(schema, given, path), given, path);
  if (entries) {
    const keyOf = (written: string, at: string): string => idOf(written, Object.keys(entries), 'field', at, asWritten);
    return fields(given, path, keyOf, (name) => entries[name]!);
  }
  if (!value) return given;
  return fields(
    given,
    path,
    (written, at) => text(key as Shape, written, at) as string,
    () => value,
  );
}

/** The value as its schema gives it back, or the first mistake in it. */
export function checked<Value>(schema: v.GenericSchema<unknown, Value>, given: unknown, path: string): Value {
  const read = v.safeParse(schema, given, { abortEarly: true });
  if (read.success) return read.output;
  const [{ path: keys = [], message, received, kind, expected }] = read.issues;
  const at = keys.reduce((parent, { key }) => pathTo(parent, key as string), path);
  if (received === 'undefined') throw new Mistake(at, 'It is missing.');
  const noun = kind === 'schema' && NOUNS[expected ?? ''];
  throw new Mistake(at, noun ? `It must be ${noun}, not ${NOUNS[received] ?? received.slice(0, 60)}.` : `${message}.`);
}

const NOUNS: Record<string, string> = {
  Object: 'an object in { }',
  Array: 'a list in [ ]',
  string: 'a text',
  number: 'a number',
  boolean: 'true or false',
};
