import * as v from 'valibot';
import { battleOf, isSide, opponentOf } from '../../../../engine/battle/battle.js';
import { facesIn, fitsSlot } from '../../../../engine/cards/faces.js';
import { holdsCards } from '../../../../engine/cards/hand.js';
import { noteShown } from '../../../../engine/cards/showing.js';
import type { CardId, FactionId } from '../../../../engine/ids.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../../engine/prompts/question.js';
import { type Known, secretsOf, type Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineSkill, isLedBy, normalBandOf } from '../bands.js';

const ID = 'mentat';
const BONUS = 2;
const weaponsIn = ({ options }: Table): CardId[] =>
  facesIn(options)
    .filter(({ id, kind }) => fitsSlot(id, 'weapon') && kind !== 'worthless')
    .map(({ id }) => id);

const words = defineWords('mentat-skill', {
  asked: ['skill.mentat.ask', 'The Mentat of {seat} asked whether {other} holds {card}.'],
  shown: ['skill.mentat.private', '{seat} showed {card} to {other}.'],
  'not-a-weapon': ['skill.mentat.names', '{card} is not a weapon.'],
  'must-show': ['skill.mentat.held', 'Show {card} if you hold it, and otherwise another card from your hand.'],
});

function showable(known: Known, seat: FactionId, named: CardId): readonly CardId[] {
  const { hand } = secretsOf(known, seat);
  return hand.includes(named) ? [named] : hand;
}

const show = defineQuestion({
  kind: 'mentat-show',
  rule: 'skill.mentat.held',
  words: {
    title: 'Show {other} a card',
    help: 'Their Mentat named {card}. Show it if you hold it, and otherwise any other card. You need not play what you show.',
    card: 'Show',
  },
  schema: v.strictObject({ card: schema.card }),
  concerns: holdsCards,
  fields: (known, seat, { card = '' }) => field.choice('card', 'card', showable(known, seat, card)),
  quote: (known, seat, answer, { card = '' }) =>
    showable(known, seat, card).includes(answer.card) ? ACCEPTED : words.refuse('must-show', { card }),
  apply(state, seat, { card }, { other }) {
    noteShown(state, other!, seat, [card]);
    words.log(state, 'shown', { seat, other, card }, [seat, other!]);
  },
});

const name = defineQuestion({
  kind: 'mentat-ask',
  rule: 'skill.mentat.ask',
  words: {
    title: 'Name a weapon to {other}?',
    help: 'They must show it to you if they hold it, and some other card if they do not.',
    card: 'Weapon',
  },
  schema: v.strictObject({ card: schema.maybe(schema.card) }),
  concerns: (table, _, { other }) => holdsCards(table, other!),
  fields: (known) => field.choice('card', 'card', [null, ...weaponsIn(known)]),
  quote: (known, __, { card }) =>
    card === null || weaponsIn(known).includes(card) ? ACCEPTED : words.refuse('not-a-weapon', { card }),
  apply(state, seat, { card }, { other }) {
    if (!card) return;
    words.log(state, 'asked', { seat, other, card, skill: ID });
    askChoice(state, show, other!, { other: seat, card });
  },
});

export const mentat = defineSkill({
  id: ID,
  normal:
    'Before plans are made, name a weapon. The opponent shows it to you if they hold it, and some other card if they do not.',
  battle: 'This leader is 2 stronger.',
  modifiers: {
    leaderBonuses: (lines, known, { plan }) =>
      isLedBy(known, ID, plan.leader) ? [...lines, { rule: 'skill.mentat.bonus', amount: BONUS, skill: ID }] : lines,
  },
  reactions: {
    preparing(state) {
      const [seat, battle] = [normalBandOf(state, ID), battleOf(state)];
      if (seat && isSide(battle, seat)) askChoice(state, name, seat, { other: opponentOf(battle, seat) });
    },
  },
});
