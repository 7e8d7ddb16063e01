// A pack's own state. The core carries it, as public, secret or hidden as the part that it lies in, and knows no field.
import * as v from 'valibot';
import { copyOf } from '../copy.js';
import type { FactionId } from '../ids.js';
import { type Known, type PackStates, secretsOf, type StoredState, type Table } from '../state.js';

type Part = v.GenericSchema<Record<string, unknown>, object>;

/** Strict objects in which every field has a default: the defaults are the state at the deal. */
export interface Parts {
  table?: Part;
  secret?: Part;
  hidden?: Part;
}

type Fields<Schema> = Schema extends Part ? v.InferOutput<Schema> : never;

export interface Store<Given extends Parts = Parts> {
  id: string;
  parts: Given;
  /** Whether this game has it. The three readers are for games that do, and give the state itself, to be changed. */
  isIn(table: Table): boolean;
  table(table: Table): Fields<Given['table']>;
  secret(known: Known, seat: FactionId): Fields<Given['secret']>;
  hidden(state: StoredState): Fields<Given['hidden']>;
}

export const defineStore = <Given extends Parts>(id: string, parts: Given): Store<Given> => ({
  id,
  parts,
  isIn: (table) => table.packs?.[id] !== undefined,
  table: (table) => table.packs![id] as never,
  secret: (known, seat) => secretsOf(known, seat).packs![id] as never,
  hidden: (state) => state.hidden.packs![id] as never,
});

export type AnyStore = Pick<Store, 'id' | 'parts'>;

/** Each place in the state where a store has a part: its path in a staged position, its owner and its schema. */
export function shelvesOf(state: StoredState, { parts }: AnyStore): [string[], { packs?: PackStates }, Part][] {
  const { table = v.strictObject({}), secret, hidden } = parts;
  const shelves: ReturnType<typeof shelvesOf> = [[[], state, table]];
  if (secret) for (const seat of state.options.factions) shelves.push([['secrets', seat], state.secrets[seat], secret]);
  if (hidden) shelves.push([['hidden'], state.hidden, hidden]);
  return shelves;
}

export function openStore(state: StoredState, store: AnyStore): void {
  for (const [, owner, schema] of shelvesOf(state, store)) (owner.packs ??= {})[store.id] = copyOf(v.parse(schema, {}));
}
