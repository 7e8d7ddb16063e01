import * as v from 'valibot';
import * as field from '../../../../engine/prompts/fields.js';
import * as schema from '../../../../engine/prompts/schemas.js';
import { keptBy } from '../../../../engine/battle/discards.js';
import { kindOf } from '../../../../engine/cards/faces.js';
import { discard, freeCards, holdsCards } from '../../../../engine/cards/hand.js';
import { noteShown } from '../../../../engine/cards/showing.js';
import { pickOne } from '../../../../engine/chance.js';
import type { CardId, FactionId } from '../../../../engine/ids.js';
import { openWindow } from '../../../../engine/interrupts/stack.js';
import { without } from '../../../../engine/lists.js';
import { pay } from '../../../../engine/spice/ledger.js';
import type { Known } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineNexusCard, defineNexusPlay, isSubject } from '../play.js';

const WORTHLESS_PRICE = 2;

const words = defineWords('nexus-choam', {
  sold: ['nexus-card.choam.secret-ally.sell', '{seat} sold {card} for {amount} spice.', 'gained', 'discarded'],
  unsaleable: ['nexus-card.choam.secret-ally.sell', 'Sell a worthless card of your hand.'],
  seen: ['nexus-card.choam.secret-ally.audit', '{seat} saw {card} in the hand of {other}.'],
});

const worthlessOf = (known: Known, seat: FactionId): CardId[] =>
  freeCards(known, seat).filter((card) => kindOf(card) === 'worthless');

const sell = defineNexusPlay({
  rule: 'nexus-card.choam.secret-ally.sell',
  words: { title: 'Sell a worthless card for 2 spice?', card: 'Sell' },
  schema: v.strictObject({ card: schema.card }),
  concerns: holdsCards,
  isOpen: (known, seat) => worthlessOf(known, seat).length > 0,
  fields: (known, seat) => field.choice('card', 'card', worthlessOf(known, seat)),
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
    reactions: {
      spiceCollected: (state) => openWindow(state, [sell]),
      battleOver: {
        prizes(state, { winner, loser }) {
          if (winner) openWindow(state, [audit], { seat: winner, other: loser });
        },
      },
    },
  },
);
