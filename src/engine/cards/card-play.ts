// A special card is played, resolves as an interruption, and then play resumes where it was.
import type { CardId, FactionId } from '../ids.js';
import type { Frame } from '../interrupts/frames.js';
import { spareKaramas } from '../interrupts/karama.js';
import { isAnyTime, raise } from '../interrupts/stack.js';
import { announce } from '../powers/power.js';
import type { Answer } from '../prompts/fields.js';
import { type AnyQuestion, defineQuestion, type Question } from '../prompts/question.js';
import type { State } from '../state.js';
import { addTexts, defineWords, record } from '../words/catalogue.js';
import { KARAMA } from './faces.js';
import { discard, freeCards, holdsCards } from './hand.js';

const words = defineWords('cards', {
  played: ['card.play', '{seat} played {card}.'],
  special: ['karama.special', '{seat} played a Karama for the faction’s special power.'],
});

export interface CardPlay<Given> extends Omit<Question<Given>, 'apply' | 'topics'> {
  card: CardId;
  /** How a standing pass names its window. Left out where the card has none. */
  topic?: string;
  leavesGame?: true;
  resolve(state: State, seat: FactionId, answer: Given): void;
}

const plays = new Map<string, CardPlay<unknown>>();

function define<Given>(play: CardPlay<Given>, isSpecialPower: boolean): AnyQuestion {
  const { kind, card } = play;
  plays.set(kind, play);
  if (play.topic) addTexts('advantage', { [kind]: play.topic });
  return defineQuestion<Given>({
    ...play,
    ...(play.topic && { topics: () => [kind] }),
    concerns: (table, seat, about) =>
      (play.concerns?.(table, seat, about) ?? true) && holdsCards(table, seat) && isAnyTime(table),
    isOpen: (known, seat, about) =>
      (isSpecialPower ? spareKaramas(known, seat) : freeCards(known, seat)).includes(card) &&
      (play.isOpen?.(known, seat, about) ?? true),
    quote(known, seat, answer, about) {
      const terms = play.quote(known, seat, answer, about);
      return terms.ok ? { ...terms, cards: [card] } : terms;
    },
    apply(state, seat, answer) {
      discard(state, seat, card, play.leavesGame && 'removedCards');
      if (isSpecialPower) state.players[seat].specialKaramaUsed = true;
      record(state, { ...words.say(isSpecialPower ? 'special' : 'played', { seat, card }), rule: play.rule });
      raise(state, 'card', { question: kind, seat, card, answer: answer as Answer });
    },
  });
}

export const defineCardPlay = <Given>(play: CardPlay<Given>): AnyQuestion => define(play, false);

/** karama.special: one faction's use of a Karama, once a game. */
export function defineSpecialPower<Given>(faction: FactionId, play: Omit<CardPlay<Given>, 'card'>): AnyQuestion {
  const concerns: Question['concerns'] = (table, seat, about) =>
    seat === faction && !table.players[seat].specialKaramaUsed && (play.concerns?.(table, seat, about) ?? true);
  return define({ ...play, card: KARAMA, concerns }, true);
}

export function resolveCard(state: State, { question, seat, card, answer }: Frame<'card'>): void {
  plays.get(question)?.resolve(state, seat, answer);
  announce(state, 'cardResolved', { seat, card });
}
