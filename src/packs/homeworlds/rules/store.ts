import * as v from 'valibot';
import { defineStore } from '../../../engine/powers/store.js';
import * as schema from '../../../engine/prompts/schemas.js';

export const store = defineStore('homeworlds', {
  table: v.strictObject({
    occupiers: v.optional(v.record(schema.arena, schema.faction), {}),
    /** Who has a garrison on each world, the earliest first. */
    garrisons: v.optional(v.record(schema.arena, v.array(schema.faction)), {}),
  }),
});
