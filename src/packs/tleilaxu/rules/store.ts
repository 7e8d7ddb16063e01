import * as v from 'valibot';
import { defineStore } from '../../../engine/powers/store.js';
import { leader, leaderOrHero, whole } from '../../../engine/prompts/schemas.js';

export const TLEILAXU = 'tleilaxu';

export const store = defineStore(TLEILAXU, {
  secret: v.strictObject({
    /** The Face Dancer or the dead leader that has been declared, and that the table has not seen. */
    declared: v.optional(v.nullable(leaderOrHero), null),
    /** Leaders that this seat cannot ask for, or revive, again in this phase. */
    tried: v.optional(v.array(leader), []),
    /** A request for an early return, which both sides hold. Its price is `null` until the Tleilaxu name one. */
    request: v.optional(v.nullable(v.strictObject({ leader, price: v.nullable(whole) })), null),
  }),
});
