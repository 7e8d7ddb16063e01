// A special card is played, resolves as an interruption, and then play resumes where it was.
import type { CardId, FactionId } from '../ids.js';
import type { Frame } from '../interrupts/frames.js';
import { isKaramaBarred, spareCards } from '../interrupts/karama.js';
import { isAnyTime, raise } from '../interrupts/stack.js';
import { announce } from '../powers/power.js';
import type { Answer } from '../prompts/fields.js';
import { type AnyQuestion, type Brief, defineQuestion, inFull, type Question } from '../prompts/question.js';
import type { Known, State } from '../state.js';
import { addTexts, defineWords, record } from '../words/catalogue.js';
import { KARAMA, nameOf } from './faces.js';
import { discard, freeCards, holdsCards, playsAs } from './hand.js';

const words = defineWords('cards', {
  played: ['card.play', '{seat} played {card}.', 'discarded'],
  special: ['karama.special', '{seat} played a Karama for the faction’s special power.', 'discarded'],
});

export interface CardPlay<Given> extends Omit<Question<Given>, 'apply' | 'topics'> {
  card: CardId;
  /** How a standing pass names its window. Left out where the card has none. */
  topic?: string;
  leavesGame?: true;
  /** It can be played where any-time cards cannot, such as after the reveal. */
  cutsIn?: true;
  resolve(state: State, seat: FactionId, answer: Given): void;
}

const plays = new Map<string, CardPlay<unknown>>();

const isSpecialPower = ({ card }: { card: CardId }): boolean => card === KARAMA;

/** The card of the hand that this play would take: the one named, before any that can be played as it. */
function cardFor(known: Known, seat: FactionId, { card: name }: { card: CardId }): CardId | undefined {
  const fits = (card: CardId): boolean => playsAs(known, seat, card, name);
  const cards = freeCards(known, seat).some(fits) ? spareCards(known, seat).filter(fits) : [];
  return cards.find((card) => nameOf(card) === name) ?? cards[0];
}

export function defineCardPlay<Given>(brief: Brief<CardPlay<Given>>): AnyQuestion {
  const play = inFull(brief);
  const { kind } = play;
  plays.set(kind, play);
  if (play.topic) addTexts('advantage', { [kind]: play.topic });
  return defineQuestion<Given>({
    ...play,
    ...(play.topic && { topics: () => [kind] }),
    concerns: (table, seat, about) =>
      (play.concerns?.(table, seat, about) ?? true) && holdsCards(table, seat) && (play.cutsIn ?? isAnyTime(table)),
    isOpen: (known, seat, about) =>
      cardFor(known, seat, play) !== undefined &&
      !(isSpecialPower(play) && isKaramaBarred(known, seat)) &&
      (play.isOpen?.(known, seat, about) ?? true),
    quote(known, seat, answer, about) {
      const terms = play.quote(known, seat, answer, about);
      return terms.ok ? { ...terms, cards: [cardFor(known, seat, play)!, ...(terms.cards ?? [])] } : terms;
    },
    apply(state, seat, answer) {
      const card = cardFor(state, seat, play)!;
      if (isSpecialPower(play)) announce(state, 'karamaTried', { seat, card, handled: false });
      raise(state, 'card', { question: kind, seat, card, answer: answer as Answer });
    },
  });
}

/** karama.special: one faction's use of a Karama, once a game. */
export function defineSpecialPower<Given>(faction: FactionId, play: Brief<Omit<CardPlay<Given>, 'card'>>): AnyQuestion {
  const concerns: Question['concerns'] = (table, seat, about) =>
    seat === faction && !table.players[seat].specialKaramaUsed && (play.concerns?.(table, seat, about) ?? true);
  return defineCardPlay({ ...play, card: KARAMA, concerns });
}

export function resolveCard(state: State, { question, seat, card, answer }: Frame<'card'>): void {
  const play = plays.get(question)!;
  const isSpecial = isSpecialPower(play);
  if (isSpecial && isKaramaBarred(state, seat)) return;
  discard(state, seat, card, play.leavesGame && 'removedCards');
  if (isSpecial) state.players[seat].specialKaramaUsed = true;
  record(state, { ...words.say(isSpecial ? 'special' : 'played', { seat, card }), rule: play.rule });
  play.resolve(state, seat, answer);
  announce(state, 'cardResolved', { seat, card });
}
