import * as v from 'valibot';
import { FACTIONS } from '../../../engine/packs/box.js';
import * as schema from '../../../engine/prompts/schemas.js';
import { CLASSIC_FACTIONS, type FactionId } from '../../../engine/ids.js';
import { defineStore } from '../../../engine/powers/store.js';

export const ECAZ: FactionId = 'ecaz';

const PRINTED: string[] = [...CLASSIC_FACTIONS, 'ixians', 'tleilaxu', 'choam', 'richese', ECAZ];

/** Each shows a faction. */
export const AMBASSADORS: readonly FactionId[] = FACTIONS.filter((faction) => PRINTED.includes(faction));

const ambassador = v.picklist(AMBASSADORS);

export const store = defineStore(ECAZ, {
  table: v.strictObject({
    /** The five drawn last, those of them that have been triggered, and those that have left the game. */
    batch: v.optional(v.array(ambassador), []),
    used: v.optional(v.array(ambassador), []),
    gone: v.optional(v.array(ambassador), []),
    posts: v.optional(v.record(schema.territory, ambassador), {}),
    loyal: v.optional(v.nullable(schema.leader), null),
    /** The Ecaz forces in a shared battle, as it began. */
    inBattle: v.optional(schema.whole, 0),
    /** Whether any leader may be revived for having been among five dead. */
    hasMourned: v.optional(v.boolean(), false),
  }),
  secret: v.strictObject({
    /** Which leaders those are. One of them may have been executed unseen. */
    mourned: v.optional(v.array(schema.leader), []),
  }),
});
