import * as v from 'valibot';
import { isTree } from '../../engine/difference.js';
import { type Schema } from './parts.js';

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
