import * as v from 'valibot';
import * as field from '../../../prompts/fields.js';
import * as schema from '../../../prompts/schemas.js';
import { mayKeep } from '../../../battle/discards.js';
import { quoteSalvage, salvage } from '../../../battle/salvage.js';
import { pickOne } from '../../../chance.js';
import { MORITANI, store as terrors } from '../../../factions/moritani/store.js';
import { fixedTerritories, hasTerrorInSupply, putTerror, terrorsIn } from '../../../factions/moritani/terror/tokens.js';
import type { TerritoryId } from '../../../ids.js';
import { openWindow } from '../../../interrupts/stack.js';
import { isMarked, mark } from '../../../marks.js';
import { concerns } from '../../../prompts/open.js';
import { ACCEPTED } from '../../../prompts/question.js';
import type { Table } from '../../../state.js';
import { defineWords } from '../../../words/catalogue.js';
import { defineNexusCard, defineNexusPlay, isSubject } from '../play.js';

const CUNNING = 'nexus-card.moritani.cunning';

const words = defineWords('nexus-moritani', {
  lifted: ['nexus-card.moritani.betrayal', 'A Terror token in {territory} went back to the supply of {other}, unseen.'],
  none: ['nexus-card.moritani.betrayal', 'There is no Terror token in {territory}.'],
});

const lurkingOn = (table: Table): TerritoryId[] => terrors.table(table).lurking;

const betray = defineNexusPlay({
  rule: 'nexus-card.moritani.betrayal',
  isAnyTime: true,
  words: { title: 'Betray Moritani?', help: 'One Terror token goes back to its supply, unseen.', territory: 'From' },
  schema: v.strictObject({ territory: schema.territory }),
  concerns: (table) => lurkingOn(table).length > 0,
  *fields(known) {
    yield* field.choice('territory', 'place', lurkingOn(known));
  },
  quote: (known, _, { territory }) =>
    lurkingOn(known).includes(territory) ? ACCEPTED : words.refuse('none', { territory }),
  resolve(state, seat, { territory }) {
    putTerror(state, pickOne(state.hidden, terrorsIn(state, territory)));
    words.log(state, 'lifted', { seat, other: MORITANI, territory });
  },
});

const isPlacing = ({ stack }: Table): boolean => {
  const frame = stack.at(-1);
  return frame?.kind === 'choice' && ['place-terror', 'shift-terror'].includes(frame.question);
};

const reachOut = defineNexusPlay({
  rule: CUNNING,
  isAnyTime: true,
  words: {
    title: 'Place this Terror token anywhere?',
    help: 'A token from your supply may go to any territory, even one that has a token.',
  },
  concerns: (table) => isPlacing(table) && hasTerrorInSupply(table),
  resolve: (state, seat) => mark(state, CUNNING, seat, 'phase'),
});

const keepCard = defineNexusPlay({
  rule: 'nexus-card.moritani.secret-ally',
  words: { title: 'Keep one of your cards?', help: 'You lost, but may keep one card of your plan.', card: 'Keep' },
  schema: v.strictObject({ card: schema.card }),
  concerns: isSubject,
  *fields(known, seat) {
    yield* field.choice('card', 'card', mayKeep(known, seat));
  },
  quote: (known, seat, { card }) => quoteSalvage(known, seat, card),
  resolve: (state, seat, { card }) => salvage(state, seat, card),
});

export const moritani = defineNexusCard(
  MORITANI,
  {
    betrayal: 'At any time, send a Terror token back to Moritani’s supply.',
    cunning: 'Place a Terror token from your supply in any territory, even on another.',
    'secret-ally': 'After a defeat, keep one card of your plan.',
  },
  {
    standing: [betray, reachOut],
    modifiers: {
      terrorSites: (sites, known) => (isMarked(known, CUNNING, MORITANI) ? fixedTerritories(known) : sites),
      maySalvage: (may, known, { seat }) => may || concerns(known, keepCard, seat, { seat }),
    },
    reactions: { salvageDue: (state, about) => openWindow(state, [keepCard], about) },
  },
);
