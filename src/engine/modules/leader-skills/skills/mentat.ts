import * as v from 'valibot';
import { battleOf, isSide, opponentOf } from '../../../battle/battle.js';
import { facesIn, fitsSlot } from '../../../cards/faces.js';
import { holdsCards } from '../../../cards/hand.js';
import { noteShown } from '../../../cards/notes.js';
import type { CardId, FactionId } from '../../../ids.js';
import { askChoice } from '../../../interrupts/stack.js';
import { choice } from '../../../prompts/fields.js';
import { ACCEPTED, defineQuestion } from '../../../prompts/question.js';
import { card as cardId, maybe } from '../../../prompts/schemas.js';
import { type Known, secretsOf, type Table } from '../../../state.js';
import { defineWords } from '../../../words/catalogue.js';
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
  schema: v.strictObject({ card: cardId }),
  concerns: holdsCards,
  *fields(known, seat, { card = '' }) {
    yield* choice('card', 'card', showable(known, seat, card));
  },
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
  schema: v.strictObject({ card: maybe(cardId) }),
  concerns: (table, _, { other }) => holdsCards(table, other!),
  *fields(known) {
    yield* choice('card', 'card', [null, ...weaponsIn(known)]);
  },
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
  name: 'Mentat',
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
