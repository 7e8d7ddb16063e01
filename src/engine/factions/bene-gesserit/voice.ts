import * as v from 'valibot';
import { type Battle, battleOf, plays } from '../../battle/battle.js';
import { foeOf } from '../../battle/helping.js';
import { leadersToField } from '../../battle/plan.js';
import {
  allFaces,
  BATTLE_KINDS,
  type CardFace,
  CHEAP_HERO,
  facesIn,
  isOneOfAKind,
  kindsAs,
} from '../../cards/faces.js';
import { holdsCards } from '../../cards/hand.js';
import type { CardId, FactionId } from '../../ids.js';
import { declare, defineAdvantage, hasAdvantage, isCancelled } from '../../interrupts/advantage.js';
import { askChoice } from '../../interrupts/stack.js';
import { without } from '../../lists.js';
import type { Power } from '../../powers/power.js';
import { defineQuestion, field, schema, warnedIf } from '../../prompts/question.js';
import { secretsOf, type Table } from '../../state.js';
import { defineWords } from '../../words/catalogue.js';

const words = defineWords('voice', {
  must: ['bene-gesserit.voice-must', 'The Voice orders you to play {term}, and you can.'],
  not: ['bene-gesserit.voice-not', 'The Voice forbids you to play {term}.'],
  incomplete: ['bene-gesserit.voice', 'An order names a kind of card, and whether it must or must not be played.'],
  'empty-handed': ['play.futile', '{other} holds no cards, so no order binds them.'],
});

export const ORDERS = ['must', 'must-not'] as const;

const namesAmong = (faces: readonly CardFace[]): string[] => [
  ...BATTLE_KINDS,
  ...faces.map(({ id }) => id).filter(isOneOfAKind),
];

export const namesIn = ({ options }: Table): string[] => namesAmong(facesIn(options));

const command = defineAdvantage({
  id: 'karama.voice',
  words: {
    name: 'the Voice',
    declared: '{seat} used the Voice to order {other} {term}.',
    cancelling: 'Cancelled, the order is void, and no other can be given in this battle.',
  },
  use(state, { about }) {
    battleOf(state).voice = orderFrom(about.other!, about.term!);
  },
});

/** The order that an answer gives, as the battle keeps it. */
export function orderFrom(on: FactionId, term: string): Battle['voice'] {
  const [, order, kind] = term.split('/');
  return { on, must: order === 'must', kind: kind! };
}

export const giveOrder = defineQuestion({
  kind: 'voice',
  rule: 'bene-gesserit.voice',
  words: {
    title: 'Use the Voice on {other}?',
    help: 'Order them to play, or not to play, one kind of card {where}. If they cannot obey, they plan freely.',
    order: 'They',
    'order.none': 'Get no order',
    'order.must': 'Must play',
    'order.must-not': 'Must not play',
    kind: 'Card',
  },
  schema: v.strictObject({
    order: schema.maybe(v.picklist(ORDERS)),
    kind: schema.maybe(v.lazy(() => v.picklist(namesAmong(allFaces())))),
  }),
  *fields(known) {
    if (yield* field.choice('order', 'option', [null, ...ORDERS]))
      yield* field.choice('kind', 'card-kind', namesIn(known));
  },
  quote: (known, _, { order, kind }, { other }) =>
    (order ? namesIn(known).includes(kind!) : kind === null)
      ? warnedIf(order !== null && !holdsCards(known, other!), words.say('empty-handed', { other }))
      : words.refuse('incomplete'),
  apply(state, seat, { order, kind }, { other }) {
    if (order) declare(state, command, seat, { other, term: `voiced/${order}/${kind}` });
  },
});

export const voice: Power = {
  reactions: {
    voiceDue(state) {
      const other = foeOf(state, 'bene-gesserit');
      if (other && hasAdvantage(state, command, other) && !isCancelled(state, command, 'bene-gesserit'))
        askChoice(state, giveOrder, 'bene-gesserit', { other, territory: battleOf(state).territory });
    },
  },
  modifiers: {
    fieldable(leaders, known, { seat }) {
      const order = battleOf(known).voice;
      return order?.on === seat && !order.must && order.kind === CHEAP_HERO ? without(leaders, [CHEAP_HERO]) : leaders;
    },
    planRefusal(refusal, known, { seat, plan }) {
      const order = battleOf(known).voice;
      if (refusal || order?.on !== seat) return refusal;
      // card.voice.other-role: a demand can force only a card's first role.
      const isNamed = (card: CardId): boolean => [card, ...kindsAs(card)].includes(order.kind);
      const facts = { term: `card-kind/${order.kind}` };
      if (plays(plan, order.kind)) return order.must ? null : words.refuse('not', facts);
      const canObey = secretsOf(known, seat).hand.some(isNamed) && leadersToField(known, seat).length > 0;
      return order.must && canObey ? words.refuse('must', facts) : null;
    },
  },
};
