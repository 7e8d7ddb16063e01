import * as v from 'valibot';
import * as field from '../../../prompts/fields.js';
import * as schema from '../../../prompts/schemas.js';
import { keptBy } from '../../../battle/discards.js';
import { kindOf } from '../../../cards/faces.js';
import { discardAtRandom } from '../../../cards/hand-limit.js';
import { discard, freeCards, holdsCards } from '../../../cards/hand.js';
import { noteShown } from '../../../cards/notes.js';
import { pickOne } from '../../../chance.js';
import type { CardId, FactionId } from '../../../ids.js';
import { openWindow } from '../../../interrupts/stack.js';
import { without } from '../../../lists.js';
import { warnedIf } from '../../../prompts/question.js';
import { pay } from '../../../spice/ledger.js';
import type { Known } from '../../../state.js';
import { defineWords } from '../../../words/catalogue.js';
import { defineNexusCard, defineNexusPlay, isSubject, playNexusCard } from '../play.js';
import { mayHold, nexusCardOf } from '../store.js';

const WORTHLESS_PRICE = 2;

const words = defineWords(
  'nexus-choam',
  {
    lost: ['nexus-card.choam.betrayal', '{other} had to discard {card}.'],
    sold: ['nexus-card.choam.secret-ally.sell', '{seat} sold {card} for {amount} spice.'],
    unsaleable: ['nexus-card.choam.secret-ally.sell', 'Sell a worthless card of your hand.'],
    seen: ['nexus-card.choam.secret-ally.audit', '{seat} saw {card} in the hand of {other}.'],
    'empty-handed': ['play.futile', 'CHOAM holds no card to discard.'],
  },
  { gained: ['sold'] },
);

const betray = defineNexusPlay({
  rule: 'nexus-card.choam.betrayal',
  isAnyTime: true,
  words: { title: 'Betray CHOAM?', help: 'They discard a random card, and get no spice for it.' },
  quote: (known) => warnedIf(!holdsCards(known, 'choam'), words.say('empty-handed')),
  resolve(state, seat) {
    const card = discardAtRandom(state, 'choam');
    if (card) words.log(state, 'lost', { seat, other: 'choam', card });
  },
});

const worthlessOf = (known: Known, seat: FactionId): CardId[] =>
  freeCards(known, seat).filter((card) => kindOf(card) === 'worthless');

const sell = defineNexusPlay({
  rule: 'nexus-card.choam.secret-ally.sell',
  words: { title: 'Sell a worthless card for 2 spice?', card: 'Sell' },
  schema: v.strictObject({ card: schema.card }),
  concerns: holdsCards,
  isOpen: (known, seat) => worthlessOf(known, seat).length > 0,
  *fields(known, seat) {
    yield* field.choice('card', 'card', worthlessOf(known, seat));
  },
  quote: (known, seat, { card }) =>
    worthlessOf(known, seat).includes(card)
      ? { ok: true, cards: [card], gain: WORTHLESS_PRICE }
      : words.refuse('unsaleable'),
  resolve(state, seat, { card }) {
    discard(state, seat, card);
    words.log(state, 'sold', { seat, card, amount: WORTHLESS_PRICE });
    pay(state, 'bank', seat, WORTHLESS_PRICE, 'sale');
  },
});

const audit = defineNexusPlay({
  rule: 'nexus-card.choam.secret-ally.audit',
  words: {
    title: 'Look at a card of {other}?',
    help: 'It is picked at random from those that were not in their plan.',
  },
  concerns: (table, seat, about) =>
    isSubject(table, seat, about) && table.players[about.other!].handSize > keptBy(table, about.other!).length,
  resolve(state, seat, _, { other }) {
    const cards = without(state.secrets[other!].hand, keptBy(state, other!));
    const card = pickOne(state.hidden, cards);
    noteShown(state, seat, other!, [card]);
    words.log(state, 'seen', { seat, other, card }, [seat, other!]);
  },
});

export const choam = defineNexusCard(
  'choam',
  {
    betrayal: 'At any time, make CHOAM discard a random card.',
    cunning: 'Discard any card for the effect of a worthless card of your choice.',
    'secret-ally':
      'Sell a worthless card for 2 spice in Spice Collection, or see one of the loser’s cards after a win.',
  },
  {
    standing: [betray],
    modifiers: {
      mayReplaceWorthless: (_, known, { seat }) =>
        known.secrets[seat] ? nexusCardOf(known, seat) === seat : mayHold(known, seat, seat),
    },
    reactions: {
      worthlessReplaced: (state, { seat }) => playNexusCard(state, seat, 'nexus-card.choam.cunning'),
      spiceCollected: (state) => openWindow(state, [sell]),
      prizesDue: (state, { winner, loser }) => openWindow(state, [audit], { seat: winner, other: loser }),
    },
  },
);
