import * as v from 'valibot';
import { isGranted } from '../../../../engine/interrupts/advantage.js';
import { freeCards, holdsCards } from '../../../../engine/cards/hand.js';
import type { CardId, RuleId } from '../../../../engine/ids.js';
import { spareCards } from '../../../../engine/interrupts/karama.js';
import { distinct } from '../../../../engine/lists.js';
import { announce } from '../../../../engine/powers/power.js';
import {
  type AnyQuestion,
  type Brief,
  defineQuestion,
  field,
  inFull,
  type Question,
  schema,
} from '../../../../engine/prompts/question.js';
import type { Known, State } from '../../../../engine/state.js';
import { addTexts, defineWords } from '../../../../engine/words/catalogue.js';
import type { Facts } from '../../../../engine/words/facts.js';
import { format } from '../../../../engine/words/format.js';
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

/** Granted while any card can be discarded for a worthless one's effect or, for the table, while it may be. */
export const ANY_CARD = 'nexus-card.choam.cunning';

export const mayReplace = (known: Known): boolean => isGranted(known, ANY_CARD, CHOAM);

/** What CHOAM could discard for a card's effect: the card itself first. */
const cardsFor = (known: Known, card: CardId): CardId[] =>
  distinct([
    ...freeCards(known, CHOAM).filter((each) => each === card),
    ...(mayReplace(known) ? spareCards(known, CHOAM) : []),
  ]);

/** choam.worthless.effect */
export function defineWorthless<Given>(brief: Brief<WorthlessPlay<Given>>): AnyQuestion {
  const play = inFull(brief);
  const { card } = play;
  const use = defineDiscard(card, play.purpose, play.effect, play.advantage);
  addTexts('advantage', { [card]: `your chance to play ${format(`card/${card}`)}` });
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
      if (discard !== card) announce(state, 'used', { rule: ANY_CARD, seat });
      use.declare(state, { card: discard, ...play.target(answer as Given, about) });
    },
  });
}
