// Respells what a person wrote as the engine's schemas want it: ids for names, and numbers for counts of forces.
// It reads a schema by way of its JSON Schema, which is the one that editors get too.
import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { arena, card, leaderOrHero, location, place, skill } from '../engine/prompts/schemas.js';
import { isTree } from '../storage/schema/parts.js';
import { Mistake, pathTo, quoted } from './mistake.js';
import { asWritten, idOf, namedIds } from './names.js';

export const described = (schema: v.GenericSchema): JsonSchema =>
  toJsonSchema(schema, { typeMode: 'input', errorMode: 'ignore' });

const NAMED = [arena, card, leaderOrHero, location, place, skill];

/** The ids that a field takes, or none if it takes any text. */
export function idsFor({ title, ...json }: JsonSchema): string[] {
  const named = NAMED.find((each) => v.getTitle(each) === title);
  if (named) return namedIds().filter((id) => v.is(named, id));
  return (json.enum ?? [json.const]).filter((id) => typeof id === 'string');
}

function text(json: JsonSchema, written: string, path: string): unknown {
  const tidy = written.normalize('NFC').replace(/\r\n?/g, '\n').trim();
  const ids = idsFor(json);
  if (ids.length > 0) return idOf(tidy, ids, json.title ?? 'choice', path);
  if (json.type === 'boolean' && /^(true|false)$/i.test(tidy)) return /true/i.test(tidy);
  return json.type !== 'string' && /^-?\d+(\.\d+)?$/.test(tidy) ? Number(tidy) : tidy;
}

/** Objects that are alternatives are told apart by their first field. */
function chosen(choices: JsonSchema[], given: unknown, path: string): JsonSchema {
  if (choices.length < 2 || !isTree(given)) return choices[0]!;
  const tags = choices.map(({ properties }) => Object.entries(properties!)[0] as [string, JsonSchema]);
  const written = Object.keys(given).find((each) => tags.some(([tag]) => tag === each.trim().toLowerCase()));
  if (written === undefined) throw new Mistake(pathTo(path, tags.at(-1)![0]), 'It is missing.');
  const ids = tags.map(([tag, json]) => (tag === written.trim().toLowerCase() ? idsFor(json) : []));
  const id = idOf(String(given[written]), ids.flat(), 'choice', pathTo(path, written), asWritten);
  return choices[ids.findIndex((some) => some.includes(id))]!;
}

/** Whatever has the wrong type is left as it is, for the schema to refuse. */
export function spelled(schema: v.GenericSchema, whole: unknown, root: string): unknown {
  const top = described(schema);
  const choicesOf = (json: JsonSchema): JsonSchema[] =>
    json.$ref
      ? choicesOf(top.$defs![json.$ref.split('/').at(-1)!] as JsonSchema)
      : (((json.anyOf ?? json.oneOf) as JsonSchema[])?.flatMap(choicesOf) ?? (json.type === 'null' ? [] : [json]));

  function spell(wanted: unknown = {}, written: unknown, path: string): unknown {
    const json = chosen(choicesOf(wanted as JsonSchema), written, path);
    const given = typeof written === 'string' && (json.type ?? json.enum) ? text(json, written, path) : written;
    if (typeof given === 'number' && json.title === 'group') return { normal: given };
    if (Array.isArray(given)) {
      // Valibot would take a list for an object.
      if (json.type === 'object') throw new Mistake(path, `It must be ${NOUNS.Object}, not ${NOUNS.Array}.`);
      return given.map((each, at) =>
        spell(Array.isArray(json.items) ? json.items[at] : json.items, each, pathTo(path, at)),
      );
    }
    if (!isTree(given) || json.type !== 'object') return given;
    const { properties, propertyNames, additionalProperties } = json;
    const read = new Map<string, unknown>();
    for (const [name, value] of Object.entries(given)) {
      const at = pathTo(path, name.trim());
      const key = properties
        ? idOf(name, Object.keys(properties), 'field', at, asWritten)
        : String(spell(propertyNames, name, at));
      if (read.has(key)) throw new Mistake(at, `It is given twice: another field also means ${quoted(key)}.`);
      read.set(key, spell(properties?.[key] ?? additionalProperties, value, at));
    }
    return Object.fromEntries(read);
  }
  return spell(top, whole, root);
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
