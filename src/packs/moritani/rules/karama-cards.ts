import * as v from 'valibot';
import { battleOf, cardsOf, opponentOf, reportOf, sideOf } from '../../../engine/battle/battle.js';
import { mayKeep } from '../../../engine/battle/discards.js';
import { defineSpecialPower } from '../../../engine/cards/card-play.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { openWindow } from '../../../engine/interrupts/stack.js';
import { without } from '../../../engine/lists.js';
import { isMarked, mark } from '../../../engine/marks.js';
import type { Power } from '../../../engine/powers/power.js';
import { field, schema, warnedIf } from '../../../engine/prompts/question.js';
import { publicly, type Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { MORITANI } from './store.js';

const RULE = 'karama.moritani.special';

/** Marks on the cards of the winner's plan. */
const FATES = { keep: 'must-keep', discard: 'must-discard' };

const words = defineWords('karama-cards', {
  keep: [RULE, '{seat} made {other} keep {cards}.'],
  discard: [RULE, '{seat} made {other} discard {cards}.'],
  unfit: [RULE, 'Name each card once, from those that the winner could keep or discard.'],
  none: ['play.futile', 'With no card named, your Karama is spent for nothing.'],
});

const winnersCards = (table: Table): CardId[] => mayKeep(publicly(table), reportOf(table).winner!);

const play = defineSpecialPower(MORITANI, {
  kind: 'karama-cards',
  rule: RULE,
  words: {
    title: 'Play a Karama to settle the cards of {other}?',
    help: 'Once a game, after a defeat: name cards of their plan that they must discard, or must keep.',
    discard: 'They discard',
    keep: 'They keep',
  },
  schema: v.strictObject({ discard: v.optional(v.array(schema.card), []), keep: v.optional(v.array(schema.card), []) }),
  cutsIn: true,
  concerns: (table) => winnersCards(table).length > 0,
  *fields(known) {
    const rest = without(
      winnersCards(known),
      yield* field.cards('discard', winnersCards(known), 0, winnersCards(known).length),
    );
    if (rest.length > 0) yield* field.cards('keep', rest, 0, rest.length);
  },
  quote: (known, _, { discard, keep }) =>
    without([...discard, ...keep], winnersCards(known)).length === 0
      ? warnedIf(discard.length + keep.length === 0, words.say('none'))
      : words.refuse('unfit'),
  resolve(state, seat, answer) {
    for (const fate of ['discard', 'keep'] as const) {
      for (const card of answer[fate]) mark(state, FATES[fate], card, 'battle');
      if (answer[fate].length > 0)
        words.log(state, fate, { seat, other: reportOf(state).winner!, cards: answer[fate] });
    }
  },
});

const fated = (table: Table, seat: FactionId, fate: string): CardId[] =>
  seat === reportOf(table).winner
    ? cardsOf(sideOf(table, seat)!.plan).filter((card) => isMarked(table, fate, card))
    : [];

export const karamaCards: Power = {
  modifiers: {
    spentCards: (cards, known, { seat }) => [...cards, ...fated(known, seat, FATES.discard)],
    keptCards: (cards, known, { seat }) => [...cards, ...fated(known, seat, FATES.keep)],
  },
  reactions: {
    spoilsTaken(state, { winner }) {
      if (opponentOf(battleOf(state), winner) === MORITANI) openWindow(state, [play], { other: winner });
    },
  },
};
