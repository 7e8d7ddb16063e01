import * as v from 'valibot';
import * as schema from '../../../engine/prompts/schemas.js';
import type { LocationId, TerritoryId } from '../../../engine/ids.js';
import { defineStore } from '../../../engine/powers/store.js';

export const PILES = {
  hiereg: ['jacurutu-sietch', 'cistern', 'ecological-testing-station', 'shrine'],
  smuggler: ['orgiz-processing-station', 'spice-stash', 'treachery-card-stash', 'ornithopter-token'],
} as const;

export type Pile = keyof typeof PILES;
export type Discovery = (typeof PILES)[Pile][number];

export const DISCOVERIES: readonly Discovery[] = [...PILES.hiereg, ...PILES.smuggler];

/** Each discovery card's spice territory, and the place and type of its token. */
export const FINDS: Readonly<Record<TerritoryId, { place: LocationId; pile: Pile }>> = {
  'hagga-basin': { place: 'gara-kulon:8', pile: 'hiereg' },
  'rock-outcroppings': { place: 'meridian:1', pile: 'hiereg' },
  'sihaya-ridge': { place: 'cielago-east:3', pile: 'hiereg' },
  'funeral-plain': { place: 'pasty-mesa:7', pile: 'smuggler' },
  'old-gap': { place: 'false-wall-west:17', pile: 'smuggler' },
  'wind-pass-north': { place: 'plastic-basin:13', pile: 'smuggler' },
};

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
