import * as v from 'valibot';
import type { LeaderId, SkillId } from '../../../engine/ids.js';
import { defineStore } from '../../../engine/powers/store.js';
import type { Table } from '../../../engine/state.js';
import * as schema from '../../../engine/prompts/schemas.js';

export const store = defineStore('leader-skills', {
  /** The leader that each card in play is on. */
  table: v.strictObject({ skills: v.optional(v.record(schema.skill, schema.leader), {}) }),
  secret: v.strictObject({
    /** The cards on offer. Once `leader` is set, only the one kept is left, and waits for the others to choose. */
    offer: v.optional(
      v.nullable(v.strictObject({ skills: v.array(schema.skill), leader: v.nullable(schema.leader) })),
      null,
    ),
  }),
  hidden: v.strictObject({ deck: v.optional(v.array(schema.skill), []) }),
});

export const skillsIn = (table: Table): Record<SkillId, LeaderId> => store.table(table).skills;
