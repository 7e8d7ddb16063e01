import * as v from 'valibot';
import * as field from '../../../../engine/prompts/fields.js';
import * as schema from '../../../../engine/prompts/schemas.js';
import { mayKeep } from '../../../../engine/battle/discards.js';
import { quoteSalvage, salvage } from '../../../../engine/battle/salvage.js';
import { openWindow } from '../../../../engine/interrupts/stack.js';
import { concerns } from '../../../../engine/prompts/open.js';
import { defineNexusCard, defineNexusPlay, isSubject } from '../play.js';

const keepCard = defineNexusPlay({
  rule: 'nexus-card.moritani.secret-ally',
  words: { title: 'Keep one of your cards?', help: 'You lost, but may keep one card of your plan.', card: 'Keep' },
  schema: v.strictObject({ card: schema.card }),
  concerns: isSubject,
  fields: (known, seat) => field.choice('card', 'card', mayKeep(known, seat)),
  quote: (known, seat, { card }) => quoteSalvage(known, seat, card),
  resolve: (state, seat, { card }) => salvage(state, seat, card),
});

export const moritani = defineNexusCard(
  'moritani',
  {
    betrayal: 'At any time, send a Terror token back to Moritani’s supply.',
    cunning: 'Place a Terror token from your supply in any territory, even on another.',
    'secret-ally': 'After a defeat, keep one card of your plan.',
  },
  {
    modifiers: { maySalvage: (may, known, { seat }) => may || concerns(known, keepCard, seat, { seat }) },
    reactions: { salvageDue: (state, about) => openWindow(state, [keepCard], about) },
  },
);
