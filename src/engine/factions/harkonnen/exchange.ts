import * as v from 'valibot';
import { defineSpecialPower } from '../../cards/card-play.js';
import { handOver, holdsCards } from '../../cards/hand.js';
import { shuffled } from '../../chance.js';
import type { FactionId } from '../../ids.js';
import { askChoice } from '../../interrupts/stack.js';
import { without } from '../../lists.js';
import type { Power } from '../../powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../prompts/question.js';
import { othersThan } from '../../seating.js';
import { secretsOf, type Table } from '../../state.js';
import { defineWords } from '../../words/catalogue.js';

const MOST_CARDS = 4;

const words = defineWords('exchange', {
  begun: ['harkonnen.karama-limits', '{seat} exchanged cards with {other}: {count} each way.'],

  unfit: ['harkonnen.karama', 'Name another player who holds cards, and a number from 1 to {limit}.'],
  'give-back': ['harkonnen.karama', 'Give back exactly {count} of the cards in your hand.'],
});

const targetsOf = (table: Table, seat: FactionId): FactionId[] =>
  othersThan(table, seat).filter((other) => holdsCards(table, other));

const mostFrom = (table: Table, other: FactionId): number => Math.min(MOST_CARDS, table.players[other].handSize);

const giveBack = defineQuestion({
  kind: 'give-back',
  rule: 'harkonnen.karama',
  words: { title: 'Give {other} cards back', help: 'Choose {count} from your whole hand.', cards: 'Give' },
  schema: v.strictObject({ cards: v.array(schema.card) }),
  fields: (known, seat, { count = 0 }) => field.cards('cards', secretsOf(known, seat).hand, count, count),
  quote: (known, seat, { cards }, { count }) =>
    cards.length === count && without(cards, secretsOf(known, seat).hand).length === 0
      ? ACCEPTED
      : words.refuse('give-back', { count }),
  apply: (state, seat, { cards }, { other }) => handOver(state, seat, other!, cards),
});

const play = defineSpecialPower('harkonnen', {
  kind: 'exchange-cards',
  rule: 'harkonnen.karama',
  topic: 'your chance to exchange cards',
  words: {
    title: 'Play a Karama to exchange cards?',
    help: 'Once a game: take cards at random from a player, and give back as many of your choice.',
    with: 'From',
    count: 'Cards',
  },
  schema: v.strictObject({ with: schema.faction, count: schema.whole }),
  concerns: (table, seat) => table.phase === 'bidding' && targetsOf(table, seat).length > 0,
  *fields(known, seat) {
    yield* field.number('count', 1, mostFrom(known, yield* field.choice('with', 'faction', targetsOf(known, seat))));
  },
  quote(known, seat, answer) {
    const limit = targetsOf(known, seat).includes(answer.with) ? mostFrom(known, answer.with) : 0;
    return answer.count >= 1 && answer.count <= limit
      ? ACCEPTED
      : words.refuse('unfit', { limit: limit || MOST_CARDS });
  },
  resolve(state, seat, { with: other, count }) {
    words.log(state, 'begun', { seat, other, count });
    handOver(state, other, seat, shuffled(state.hidden, state.secrets[other].hand).slice(0, count));
    askChoice(state, giveBack, seat, { other, count });
  },
});

export const exchange: Power = { standing: [play], windows: { 'bidding-end': play } };
