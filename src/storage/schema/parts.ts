import * as v from 'valibot';
import type { Group } from '../../engine/board/groups.js';
import { isLocation, isTerritory } from '../../engine/board/map.js';
import { addedSpiceCards } from '../../engine/board/territories.js';
import { isWorld } from '../../engine/board/worlds.js';
import { BATTLE_KINDS, CHEAP_HERO, isCard } from '../../engine/cards/faces.js';
import { type FactionId, PHASES, RESERVES, TANKS } from '../../engine/ids.js';
import { isLeader } from '../../engine/leaders/discs.js';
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

export const isTree = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

// Valibot alone would take a list for an object, and would pass over these keys in silence.
const tree = v.custom<Record<string, unknown>>(
  (value) => isTree(value) && !Object.hasOwn(value, '__proto__') && !Object.hasOwn(value, 'constructor'),
  (issue) => `Expected a plain object but received ${issue.received}`,
);

/** The schema of an object type. It compiles only while it has just the type's fields, each with just its values. */
export function shape<Shape>() {
  return <Given extends Entries<Shape>>(entries: Given & Exactly<Given, Shape>): Schema<Shape> & { entries: Given } => {
    const strict = v.strictObject(entries as v.ObjectEntries, (issue) =>
      issue.expected === 'never' ? 'There is no such field' : 'It is missing',
    );
    return { ...(v.pipe(tree, strict) as unknown as Schema<Shape>), entries };
  };
}

export const mapOf = <Value>(key: Schema<string>, value: Schema<Value>): Schema<Record<string, Value>> =>
  v.pipe(tree, v.record(key as v.GenericSchema<string>, value)) as Schema<Record<string, Value>>;

/** Chooses the schema by looking at the value, so that an error names the field and not each alternative. */
export const oneOf = <Value>(choose: (fields: Record<string, unknown>) => Schema<Value>): Schema<Value> =>
  v.lazy((value) => choose(isTree(value) ? value : {}));

/** A union whose members are told apart by one field. */
export function tagged<Value, Tag extends string>(field: string, members: Record<Tag, Schema<Value>>): Schema<Value> {
  const unknownTag = v.object({ [field]: v.picklist(Object.keys(members)) }) as unknown as Schema<Value>;
  return oneOf(({ [field]: tag }) =>
    typeof tag === 'string' && Object.hasOwn(members, tag) ? members[tag as Tag] : unknownTag,
  );
}

export const idOf = (what: string, isKnown: (id: string) => boolean): Schema<string> =>
  v.custom<string>(
    (id) => typeof id === 'string' && isKnown(id),
    (issue) => `Expected ${what} but received ${issue.received}`,
  );

export const text = v.string();
export const flag = v.boolean();
export const number = v.pipe(v.number(), v.finite());
export const whole = v.pipe(v.number(), v.safeInteger());
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const between = (min: number, max: number): Schema<number> => v.pipe(count, v.minValue(min), v.maxValue(max));

export const faction = among(FACTIONS);
export const factions = v.array(faction);
export const phase = v.picklist(['setup', ...PHASES, 'end']);
export const card = idOf('a card', isCard);
export const cardKind = v.picklist([...BATTLE_KINDS, 'special-weapon', 'special']);
export const leader = idOf('a leader', (id) => isLeader(id) || id === CHEAP_HERO);
export const territory = idOf('a territory', (id) => isTerritory(id) || isWorld(id));
export const location = idOf('a location', isLocation);

const isSpiceCard = (id: string): boolean =>
  id === 'worm' || isTerritory(id) || addedSpiceCards().some((card) => card.id === id);
export const spiceCard = idOf('a spice card', isSpiceCard);

const isPlace = (id: string): boolean => id === RESERVES || id === TANKS || isLocation(id) || isWorld(id);
export const place = idOf('a place', isPlace);
export const placeOrSpiceCard = idOf('a place or a spice card', (id) => isPlace(id) || isSpiceCard(id));
export const placeOrTerritory = idOf('a place or a territory', (id) => isPlace(id) || isTerritory(id));

/** Only the seated factions have an entry, which is for the invariants to check. */
export const byFaction = <Value>(value: Schema<Value>): Schema<Record<FactionId, Value>> => mapOf(faction, value);

export const group = shape<Group>()({
  normal: v.optional(count),
  elite: v.optional(count),
  advisor: v.optional(count),
  token: v.optional(count),
});
export const forces = mapOf(place, group);
