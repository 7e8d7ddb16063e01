import * as v from 'valibot';
import * as field from '../../../prompts/fields.js';
import * as schema from '../../../prompts/schemas.js';
import { faceOf } from '../../../cards/faces.js';
import { freeCards, holdsCards } from '../../../cards/hand.js';
import type { CardId, RuleId } from '../../../ids.js';
import { spareCards } from '../../../interrupts/karama.js';
import { distinct } from '../../../lists.js';
import { announce, modified } from '../../../powers/power.js';
import { type AnyQuestion, defineQuestion, type Question } from '../../../prompts/question.js';
import type { Known, State } from '../../../state.js';
import { addTexts, defineWords } from '../../../words/catalogue.js';
import type { Facts } from '../../../words/facts.js';
import { defineDiscard, isStopped } from '../discards.js';
import { CHOAM } from '../store.js';

interface WorthlessPlay<Given> extends Omit<Question<Given>, 'kind' | 'rule' | 'apply' | 'topics'> {
  schema: Question<Given>['schema'] & { entries: v.ObjectEntries };
  card: CardId;
  /** It ends the sentence "CHOAM showed the card, …". */
  purpose: string;
  /** The public target, which the effect is given. */
  target(answer: Given, about: Facts): Facts;
  effect(state: State, target: Facts): void;
  advantage?: RuleId;
}

const words = defineWords('worthless', {
  unfit: ['choam.worthless.effect', 'That card cannot be discarded for this effect.'],
});

export const mayReplace = (known: Known): boolean => modified(known, 'mayReplaceWorthless', false, { seat: CHOAM });

/** What CHOAM could discard for a card's effect: the card itself first. */
const cardsFor = (known: Known, card: CardId): CardId[] =>
  distinct([
    ...freeCards(known, CHOAM).filter((each) => each === card),
    ...(mayReplace(known) ? spareCards(known, CHOAM) : []),
  ]);

/** choam.worthless.effect */
export function defineWorthless<Given>(play: WorthlessPlay<Given>): AnyQuestion {
  const { card } = play;
  const use = defineDiscard(card, play.purpose, play.effect, play.advantage);
  addTexts('advantage', { [card]: `your chance to play ${faceOf(card).name}` });
  return defineQuestion<Given & { discard: CardId }>({
    ...play,
    kind: card,
    words: { ...play.words, discard: 'Discard (any other card also spends your Nexus card)' },
    schema: v.strictObject({ ...play.schema.entries, discard: v.optional(schema.card, card) }) as never,
    rule: `choam.worthless.${card}`,
    topics: () => [card],
    concerns: (table, seat, about) =>
      seat === CHOAM &&
      holdsCards(table, seat) &&
      !isStopped(table, use.term, card) &&
      (play.concerns?.(table, seat, about) ?? true),
    isOpen: (known) => cardsFor(known, card).length > 0,
    *fields(known, seat, about) {
      yield* play.fields(known, seat, about);
      if (mayReplace(known)) yield* field.choice('discard', 'card', cardsFor(known, card));
    },
    quote(known, seat, answer, about) {
      if (!cardsFor(known, card).includes(answer.discard)) return words.refuse('unfit');
      const terms = play.quote(known, seat, answer, about);
      return terms.ok ? { ...terms, cards: [answer.discard] } : terms;
    },
    apply(state, seat, { discard, ...answer }, about) {
      if (discard !== card) announce(state, 'worthlessReplaced', { seat });
      use.declare(state, { card: discard, ...play.target(answer as Given, about) });
    },
  });
}
