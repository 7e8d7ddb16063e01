// A Nexus card has the id of the faction that it shows.
import * as v from 'valibot';
import * as schema from '../../../engine/prompts/schemas.js';
import type { FactionId } from '../../../engine/ids.js';
import { defineStore } from '../../../engine/powers/store.js';
import { isSeated, type Known, type Table } from '../../../engine/state.js';

export const store = defineStore('nexus-cards', {
  table: v.strictObject({
    holders: v.optional(v.array(schema.faction), []),
    discards: v.optional(v.array(schema.faction), []),
    /** The advantage now waiting has been betrayed. */
    isBetrayed: v.optional(v.boolean(), false),
    /** Who takes the fare of the shipment now declared. */
    fareTo: v.optional(v.nullable(schema.faction), null),
  }),
  secret: v.strictObject({
    card: v.optional(v.nullable(schema.faction), null),
    /** The treachery card just bought, and the second No-Field token of a declared shipment. */
    bought: v.optional(v.nullable(schema.card), null),
    second: v.optional(v.nullable(schema.whole), null),
  }),
  hidden: v.strictObject({ deck: v.optional(v.array(schema.faction), []) }),
});

export type NexusUse = 'betrayal' | 'cunning' | 'secret-ally';

export const useOfCard = (table: Table, seat: FactionId, card: FactionId): NexusUse =>
  card === seat ? 'cunning' : isSeated(table, card) ? 'betrayal' : 'secret-ally';

export const nexusCardOf = (known: Known, seat: FactionId): FactionId | null => store.secret(known, seat).card;

/** Whether, for all that the table knows, a seat could hold this card. */
export function mayHold(table: Table, seat: FactionId, card: string): boolean {
  const { holders, discards } = store.table(table);
  return holders.includes(seat) && !discards.includes(card as FactionId);
}
