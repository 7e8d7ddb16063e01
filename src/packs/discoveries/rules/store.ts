import * as v from 'valibot';
import * as schema from '../../../engine/prompts/schemas.js';
import type { LocationId } from '../../../engine/ids.js';
import { defineStore } from '../../../engine/powers/store.js';
import { DISCOVERIES, FINDS, type Pile } from '../printed.js';

export const pileAt = (place: LocationId): Pile => Object.values(FINDS).find((find) => find.place === place)!.pile;

const discovery = v.picklist(DISCOVERIES);
const place = v.picklist(Object.values(FINDS).map((find) => find.place));
const faces = v.optional(v.record(place, discovery), {});

export const store = defineStore('discoveries', {
  table: v.strictObject({
    faceDown: v.optional(v.array(place), []),
    /** The sites revealed this turn, in that order. They can be entered free as the next begins. */
    fresh: v.optional(v.array(schema.territory), []),
    ornithopter: v.optional(v.nullable(v.strictObject({ seat: schema.faction, since: schema.whole })), null),
    /** The Great Maker has come in this blow, and who has voted for a Nexus. */
    hasMaker: v.optional(v.boolean(), false),
    ayes: v.optional(v.array(schema.faction), []),
    /** How many forces the loser of a battle in Jacurutu Sietch dialed. */
    dialed: v.optional(schema.whole, 0),
  }),
  secret: v.strictObject({ seen: faces }),
  /** The two piles lie in one list: the top of a pile is the first token of its type. */
  hidden: v.strictObject({ piles: v.optional(v.array(discovery), []), faces }),
});
