import * as v from 'valibot';
import * as schema from '../../../engine/prompts/schemas.js';
import type { FactionId } from '../../../engine/ids.js';
import { defineStore } from '../../../engine/powers/store.js';
import { TERRORS } from '../printed.js';

export const MORITANI: FactionId = 'moritani';

export const terror = v.picklist(TERRORS);

export const store = defineStore(MORITANI, {
  table: v.strictObject({
    /** The territory of each face-down token, sorted, so that the order tells nothing. */
    lurking: v.optional(v.array(schema.territory), []),
    revealed: v.optional(v.array(terror), []),
    /** Extortion has been revealed, and waits for the Mentat Pause. */
    isExtorting: v.optional(v.boolean(), false),
    aftermath: v.optional(v.nullable(schema.territory), null),
    /** The traitor cards shown to assassinate, how many of them are still to be replaced, and whether the power is lost. */
    marked: v.optional(v.array(schema.leader), []),
    owed: v.optional(schema.whole, 0),
    isExposed: v.optional(v.boolean(), false),
  }),
  secret: v.strictObject({
    /** Where each token on the board lies. */
    tokens: v.optional(v.record(terror, schema.territory), {}),
    /** The token that a declared placement or offer is about. */
    chosen: v.optional(v.nullable(terror), null),
  }),
});
