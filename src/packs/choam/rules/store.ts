import * as v from 'valibot';
import * as schema from '../../../engine/prompts/schemas.js';
import type { FactionId } from '../../../engine/ids.js';
import { defineStore } from '../../../engine/powers/store.js';
import { INFLATION_SIDES } from '../printed.js';

export const CHOAM: FactionId = 'choam';

export const store = defineStore(CHOAM, {
  table: v.strictObject({
    /** The side that the Inflation token shows. It is `held` until it is placed, and `gone` after its second turn. */
    inflation: v.optional(v.picklist(['held', ...INFLATION_SIDES, 'gone']), 'held'),
    flipped: v.optional(v.boolean(), false),
  }),
  secret: v.strictObject({
    /** Known to both allies: the cards of a trade, CHOAM's first, and the support that CHOAM offers in this battle. */
    trade: v.optional(v.array(schema.card), []),
    support: v.optional(schema.whole, 0),
  }),
});
