// Offers, and deals in force.
import * as v from 'valibot';
import { type Deal, dealTerm, type Offer } from '../../engine/deals/terms.js';
import { count, faction, factions, flag, mapOf, shape, text, whole } from './parts.js';

const proposal = { id: count, terms: v.array(dealTerm), text };

export const offer = shape<Offer>()({
  ...proposal,
  from: faction,
  to: v.nullable(faction),
  openTo: factions,
  isCounter: flag,
  footing: whole,
});

export const deal = shape<Deal>()({
  ...proposal,
  parties: factions,
  cancelling: v.nullable(faction),
  had: mapOf(text, count),
});
