// The twin of src/engine/learned/learned.ts.
import * as v from 'valibot';
import type { LeaderId } from '../../engine/ids.js';
import type { Bids, BySeat, Clue, Learned } from '../../engine/learned/learned.js';
import { count, faction, flag, mapOf, type Schema, shape, text } from './parts.js';
import { tagged } from './unions.js';
import { byFaction, card, leader } from './things.js';
import { claim } from './words.js';

export const bySeat = <Value>(value: Schema<Value>): Schema<BySeat<Value>> => byFaction(value);

const bids = shape<Bids>()({ made: bySeat(count), declined: bySeat(count) });
const [seat, cards] = [faction, v.array(card)];

const clue = tagged<Clue, Clue['kind']>('kind', {
  drawn: v.strictObject({ kind: v.literal('drawn'), seat, bids: v.optional(bids) }),
  planned: v.strictObject({
    kind: v.literal('planned'),
    seat,
    cards,
    weapon: v.nullable(card),
    defense: v.nullable(card),
  }),
  discarded: v.strictObject({ kind: v.literal('discarded'), seat, cards }),
  recovered: v.strictObject({ kind: v.literal('recovered'), seat, cards }),
  exchanged: v.strictObject({ kind: v.literal('exchanged'), seat, other: faction }),
  reshuffled: v.strictObject({ kind: v.literal('reshuffled') }),
});

export const learned = shape<Learned>()({
  isWhole: v.boolean(),
  spice: byFaction(count),
  bids,
  clues: mapOf(text, clue),
  faced: bySeat<readonly LeaderId[]>(v.array(leader)),
  watched: bySeat<readonly LeaderId[]>(v.array(leader)),
  answers: v.array(shape<Learned['answers'][number]>()({ seat, claim, holds: flag })),
});
