import { faceOf } from '../../../cards/faces.js';
import { freeCards, holdsCards } from '../../../cards/hand.js';
import type { CardId, RuleId } from '../../../ids.js';
import { type AnyQuestion, defineQuestion, type Question } from '../../../prompts/question.js';
import type { State } from '../../../state.js';
import { addTexts } from '../../../words/catalogue.js';
import type { Facts } from '../../../words/facts.js';
import { defineDiscard, isStopped } from '../discards.js';
import { CHOAM } from '../store.js';

interface WorthlessPlay<Given> extends Omit<Question<Given>, 'kind' | 'rule' | 'apply' | 'topics'> {
  card: CardId;
  /** It ends the sentence "CHOAM showed the card, …". */
  purpose: string;
  /** The public target, which the effect is given. */
  target(answer: Given, about: Facts): Facts;
  effect(state: State, target: Facts): void;
  advantage?: RuleId;
}

/** choam.worthless.effect */
export function defineWorthless<Given>(play: WorthlessPlay<Given>): AnyQuestion {
  const { card } = play;
  const use = defineDiscard(card, play.purpose, play.effect, play.advantage);
  addTexts('advantage', { [card]: `your chance to play ${faceOf(card).name}` });
  return defineQuestion<Given>({
    ...play,
    kind: card,
    rule: `choam.worthless.${card}`,
    topics: () => [card],
    concerns: (table, seat, about) =>
      seat === CHOAM &&
      holdsCards(table, seat) &&
      !isStopped(table, use.term, card) &&
      (play.concerns?.(table, seat, about) ?? true),
    isOpen: (known, seat) => freeCards(known, seat).includes(card),
    quote(known, seat, answer, about) {
      const terms = play.quote(known, seat, answer, about);
      return terms.ok ? { ...terms, cards: [card] } : terms;
    },
    apply: (state, _, answer, about) => use.declare(state, { card, ...play.target(answer, about) }),
  });
}
