// Respells what a person wrote as the engine's schemas want it: ids for names, and numbers for counts of forces.
import * as v from 'valibot';
import { isTree } from '../difference.js';
import { arena, card, leaderOrHero, location, place, skill } from '../prompts/schemas.js';
import { Mistake, pathTo, quoted } from './mistake.js';
import { asWritten, idNamed, idOf, namedIds } from './names.js';

/** The fields by which Valibot's schemas describe themselves. Each kind of schema has some of them. */
type Schema = v.GenericSchema & {
  wrapped?: Schema;
  getter?(input: unknown): Schema;
  options?: readonly unknown[];
  literal?: unknown;
  entries?: Record<string, Schema>;
  key?: Schema;
  value?: Schema;
  item?: Schema;
  items?: readonly Schema[];
};

const NAMED = [arena, card, leaderOrHero, location, place, skill];

/** The ids that a field takes, or none if it takes any text. */
export function idsFor(schema: Schema): string[] {
  const named = NAMED.find((each) => v.getTitle(each) === v.getTitle(schema));
  if (named) return namedIds().filter((id) => v.is(named, id));
  return (schema.options ?? [schema.literal]).filter((id) => typeof id === 'string');
}

function text(schema: Schema, written: string, path: string): unknown {
  const tidy = written.normalize('NFC').replace(/\r\n?/g, '\n').trim();
  const ids = idsFor(schema);
  if (ids.length > 0) return idOf(tidy, ids, v.getTitle(schema) ?? 'choice', path);
  if (schema.type === 'boolean' && /^(true|false)$/i.test(tidy)) return /true/i.test(tidy);
  return schema.type !== 'string' && /^-?\d+(\.\d+)?$/.test(tidy) ? Number(tidy) : tidy;
}

function choicesOf(schema: Schema): Schema[] {
  const inner = schema.wrapped ?? schema.getter?.(undefined);
  if (inner) return choicesOf(inner);
  return schema.type === 'union' || schema.type === 'variant'
    ? (schema.options as Schema[]).flatMap(choicesOf)
    : [schema];
}

/** Objects that are alternatives are told apart by their first field. */
function chosen(choices: Schema[], given: unknown, path: string): Schema {
  if (choices.length < 2 || !isTree(given) || !choices[0]!.entries) return choices[0]!;
  const tags = choices.map(({ entries }) => Object.entries(entries!)[0]!);
  const written = Object.keys(given).find((each) => tags.some(([tag]) => tag === each.trim().toLowerCase()));
  if (written === undefined) throw new Mistake(pathTo(path, tags.at(-1)![0]), 'It is missing.');
  const ids = tags.map(([tag, schema]) =>
    tag === written.trim().toLowerCase() ? choicesOf(schema).flatMap(idsFor) : [],
  );
  const id = idOf(String(given[written]), ids.flat(), 'choice', pathTo(path, written), asWritten);
  return choices[ids.findIndex((some) => some.includes(id))]!;
}

function keyFor({ type, entries, key }: Schema, name: string, path: string): string {
  if (!entries) return String(spelled(key!, name, path));
  // A loose object has other fields, which are checked later.
  if (type === 'loose_object') return idNamed(name, Object.keys(entries)) ?? name;
  return idOf(name, Object.keys(entries), 'field', path, asWritten);
}

/** Whatever has the wrong type is left as it is, for the schema to refuse. */
export function spelled(wanted: Schema | undefined, written: unknown, path: string): unknown {
  const schema = wanted && chosen(choicesOf(wanted), written, path);
  if (!schema || schema.type === 'unknown') return written;
  const given = typeof written === 'string' ? text(schema, written, path) : written;
  if (typeof given === 'number' && v.getTitle(schema) === 'group') return { normal: given };
  const isObject = Boolean(schema.entries ?? schema.value);
  if (Array.isArray(given)) {
    // Valibot would take a list for an object.
    if (isObject) throw new Mistake(path, `It must be ${NOUNS.Object}, not ${NOUNS.Array}.`);
    return given.map((each, at) => spelled(schema.item ?? schema.items?.[at], each, pathTo(path, at)));
  }
  if (!isTree(given) || !isObject) return given;
  const read = new Map<string, unknown>();
  for (const [name, value] of Object.entries(given)) {
    const at = pathTo(path, name.trim());
    const key = keyFor(schema, name, at);
    if (read.has(key)) throw new Mistake(at, `It is given twice: another field also means ${quoted(key)}.`);
    read.set(
      key,
      spelled(schema.value ?? (Object.hasOwn(schema.entries!, key) ? schema.entries![key] : undefined), value, at),
    );
  }
  return Object.fromEntries(read);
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
