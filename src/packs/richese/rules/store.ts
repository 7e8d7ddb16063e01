import * as v from 'valibot';
import { packWith } from '../../../engine/packs/box.js';
import * as schema from '../../../engine/prompts/schemas.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { defineStore } from '../../../engine/powers/store.js';
import type { Table } from '../../../engine/state.js';

export const RICHESE: FactionId = 'richese';

export const CACHE: readonly CardId[] = packWith(RICHESE)!.cards!.map(({ id }) => id);

export const NO_FIELDS = [0, 3, 5] as const;

/** Once Around goes either way round the table. */
export const METHODS = ['counterclockwise', 'clockwise', 'silent', 'normal'] as const;
export type Method = (typeof METHODS)[number];

const orNull = <Schema extends v.GenericSchema>(
  given: Schema,
): v.OptionalSchema<v.NullableSchema<Schema, undefined>, null> => v.optional(v.nullable(given), null);

const token = orNull(v.picklist(NO_FIELDS));

const lot = v.strictObject({
  /** `null` on the Black Market. Either way the card itself lies in the auction row. */
  card: v.nullable(schema.card),
  method: v.picklist(METHODS),
  opener: v.nullable(schema.faction),
  last: v.nullable(schema.faction),
  top: v.nullable(v.strictObject({ seat: schema.faction, amount: schema.whole })),
  /** Who has had their one turn or, in a normal auction, has passed since the top bid. */
  passed: v.array(schema.faction),
});

export type Lot = v.InferOutput<typeof lot>;

export const store = defineStore(RICHESE, {
  table: v.strictObject({
    /** The cards that nobody has seen leave the cache, and how many are really there. */
    unoffered: v.optional(v.array(schema.card), []),
    cacheSize: v.optional(schema.whole, 0),
    lot: orNull(lot),
    /** This phase's row, once the bidders are counted, and who opened a Black Market sale. */
    rowSize: orNull(schema.whole),
    opener: orNull(schema.faction),
    /** The token shipped last, while it lies face up. */
    faceUp: token,
    /** The first of an Ornithopter's two groups, where it landed. */
    flown: orNull(schema.forces),
    /** Discards that Semuta Drug has yet to be offered. */
    fresh: v.optional(v.array(v.strictObject({ seat: schema.faction, card: schema.card })), []),
    /** Two things that anyone could work out from the log. */
    hasDiscards: v.optional(v.boolean(), false),
    isPaying: v.optional(v.boolean(), false),
  }),
  secret: v.strictObject({
    cache: v.optional(v.array(schema.card), []),
    /** The cards that this seat is looking through. */
    shown: v.optional(v.array(schema.card), []),
    /** The card that Richese has declared, as a gift or for the Black Market. */
    gift: orNull(schema.card),
    offer: orNull(schema.card),
    /** Cards whose gift has been cancelled in this phase. */
    withheld: v.optional(v.array(schema.card), []),
    /** The token on the board. */
    hidden: token,
    /** The token that this seat is about to ship or has been lent, and the forces that an ally will land with it. */
    chosen: token,
    cargo: v.optional(schema.forces, {}),
    /** The turn in which Richese last offered its ally a token. */
    lentIn: orNull(schema.whole),
  }),
});

/** Whether, for all that the table knows, a card of the cache could be in a hand. */
export const mayBeHeld = (table: Table, card: CardId): boolean => {
  const { unoffered, cacheSize } = store.table(table);
  return !unoffered.includes(card) || cacheSize < unoffered.length;
};
