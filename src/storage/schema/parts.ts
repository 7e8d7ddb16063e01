import * as v from 'valibot';
import { isTree } from '../../engine/difference.js';
import { PHASES } from '../../engine/ids.js';
import { FACTIONS } from '../../engine/packs/box.js';
import { among } from '../../engine/prompts/schemas.js';

export type Schema<Value> = v.GenericSchema<unknown, Value>;

/** The schema itself if it accepts all of the type, and `never` if the type has grown past it. */
type Covering<Given extends v.GenericSchema, Value> = [Value] extends [
  v.InferOutput<Given> | Readonly<v.InferOutput<Given>>,
]
  ? Given
  : never;

type Entries<Shape> = { [Key in keyof Shape]-?: Schema<Shape[Key]> };
type Exactly<Given extends Entries<Shape>, Shape> = {
  [Key in keyof Given]: Key extends keyof Shape ? Covering<Given[Key], Shape[Key]> : never;
};

// Valibot alone would take a list for an object, and would pass over these keys in silence.
const tree = v.custom<Record<string, unknown>>(
  (value) => isTree(value) && !Object.hasOwn(value, '__proto__') && !Object.hasOwn(value, 'constructor'),
  (issue) => `Expected a plain object but received ${issue.received}`,
);

/** An object whose fields are checked each by itself. `partAt` gives a field's schema, if it may have that field. */
export interface Whole {
  partAt(key: string): Schema<unknown> | undefined;
}

/** The schema of an object type. It compiles only while it has just the type's fields, each with just its values. */
export function shape<Shape>() {
  return <Given extends Entries<Shape>>(
    entries: Given & Exactly<Given, Shape>,
  ): Schema<Shape> & { entries: Given } & Whole => {
    const strict = v.strictObject(entries as v.ObjectEntries, (issue) =>
      issue.expected === 'never' ? 'There is no such field' : 'It is missing',
    );
    const partAt = (key: string): Schema<unknown> | undefined =>
      Object.hasOwn(entries, key) ? (entries as v.ObjectEntries)[key] : undefined;
    return { ...(v.pipe(tree, strict) as unknown as Schema<Shape>), entries, partAt };
  };
}

export function mapOf<Value>(key: Schema<string>, value: Schema<Value>): Schema<Record<string, Value>> & Whole {
  const map = v.pipe(tree, v.record(key as v.GenericSchema<string>, value)) as Schema<Record<string, Value>>;
  const entry = v.optional(value);
  return { ...map, partAt: (name) => (!(name in Object.prototype) && v.is(key, name) ? entry : undefined) };
}

export const text = v.string();
export const flag = v.boolean();
export const number = v.pipe(v.number(), v.finite());
export const whole = v.pipe(v.number(), v.safeInteger());
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const between = (min: number, max: number): Schema<number> => v.pipe(count, v.minValue(min), v.maxValue(max));

export const faction = among(FACTIONS);
export const factions = v.array(faction);
export const phase = v.picklist(['setup', ...PHASES, 'end']);
