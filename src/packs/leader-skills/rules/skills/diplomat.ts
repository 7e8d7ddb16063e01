import * as v from 'valibot';
import { battleOf, cardsOf, isSide, opponentOf } from '../../../../engine/battle/battle.js';
import { kindOf } from '../../../../engine/cards/faces.js';
import type { CardId, FactionId } from '../../../../engine/ids.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import { isMarked, mark, withMark } from '../../../../engine/marks.js';
import { warnedIfSameResult } from '../../../../engine/prompts/futile.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../../engine/prompts/question.js';
import type { Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineSkill, normalBandOf } from '../bands.js';
import { offerRetreat } from './diplomat-retreat.js';

const ID = 'diplomat';
/** A mark on the worthless card that acts as the copy. Each worthless card is one of a kind. */
const COPY = 'copy';

const words = defineWords(ID, {
  copied: ['skill.diplomat.copy', 'The Diplomat of {seat} made {cards} act as {card}.'],
  'not-worthless': ['skill.diplomat.either-slot', '{card} is not a worthless card in your plan.'],
});

function defenseOf(table: Table, seat: FactionId): CardId | null {
  const card = battleOf(table).plans?.[seat]?.defense;
  return card && !['worthless', 'special'].includes(kindOf(card)) ? card : null;
}

const opposingDefense = (table: Table, seat: FactionId): CardId | null =>
  defenseOf(table, opponentOf(battleOf(table), seat));

function worthlessIn(table: Table, seat: FactionId): CardId[] {
  const plan = battleOf(table).plans?.[seat];
  return plan ? cardsOf(plan).filter((card) => kindOf(card) === 'worthless') : [];
}

const copiesOf = (table: Table, seat: FactionId): CardId[] =>
  worthlessIn(table, seat).filter((card) => isMarked(table, COPY, card));

const copy = defineQuestion({
  kind: 'copy-defense',
  rule: 'skill.diplomat.copy',
  words: {
    title: 'Copy their {card}?',
    help: 'Your Diplomat can make a worthless card in your plan act as the same defense. It is discarded afterwards.',
    card: 'With',
  },
  schema: v.strictObject({ card: schema.maybe(schema.card) }),
  fields: (known, seat) => field.choice('card', 'card', [...worthlessIn(known, seat), null]),
  quote(known, seat, { card }) {
    if (card === null) return ACCEPTED;
    return worthlessIn(known, seat).includes(card)
      ? warnedIfSameResult(known, withMark(known, COPY, card))
      : words.refuse('not-worthless', { card });
  },
  apply(state, seat, { card }, about) {
    if (!card) return;
    mark(state, COPY, card, 'battle');
    words.log(state, 'copied', { seat, ...about, cards: [card], skill: ID });
  },
});

export const diplomat = defineSkill({
  id: ID,
  normal:
    'If you play no defense, one worthless card in your plan may act as the opponent’s defense. It is then discarded.',
  battle:
    'After a defeat, undialed forces up to this leader’s strength may escape to one empty neighbouring territory that is no stronghold.',
  modifiers: {
    arms: (arms, known, { seat }) =>
      copiesOf(known, seat).length > 0 ? { ...arms, defense: opposingDefense(known, seat) } : arms,
    spentCards: (cards, known, { seat }) => [...cards, ...copiesOf(known, seat)],
  },
  reactions: {
    plansRevealed(state) {
      const seat = normalBandOf(state, ID);
      if (!seat || !isSide(battleOf(state), seat) || defenseOf(state, seat) || worthlessIn(state, seat).length === 0)
        return;
      const card = opposingDefense(state, seat);
      if (card) askChoice(state, copy, seat, { card });
    },
    battleJudged: offerRetreat,
  },
});
