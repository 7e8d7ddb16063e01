import * as v from 'valibot';
import { defineStore } from '../../../engine/powers/store.js';
import { card, forces, location } from '../../../engine/prompts/schemas.js';

export const IXIANS = 'ixians';

export const store = defineStore(IXIANS, {
  table: v.strictObject({
    /** The stronghold's declared path, and the declared exchange, while a Karama can still cancel them. */
    path: v.optional(v.array(location), []),
    exchange: v.optional(v.nullable(v.strictObject({ suboids: forces, cyborgs: forces })), null),
  }),
  secret: v.strictObject({
    /** The cards that this seat has been shown, of the starting deal or of this phase's row, sorted. */
    shown: v.optional(v.array(card), []),
    /** The card just bought, or the one about to be put up for auction. */
    card: v.optional(v.nullable(card), null),
  }),
});
