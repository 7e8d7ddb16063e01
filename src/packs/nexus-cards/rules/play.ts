// One use of one Nexus card. Its chance opens for every holder alike, and only the card itself can take it.
import { battleOf, opponentOf, sidesOf } from '../../../engine/battle/battle.js';
import type { FactionId, RuleId } from '../../../engine/ids.js';
import { isAnyTime, openWindow } from '../../../engine/interrupts/stack.js';
import type { Power } from '../../../engine/powers/power.js';
import { type AnyQuestion, defineQuestion, type Question } from '../../../engine/prompts/question.js';
import type { State, Table } from '../../../engine/state.js';
import { addTexts, defineWords, record } from '../../../engine/words/catalogue.js';
import type { Facts } from '../../../engine/words/facts.js';
import { format } from '../../../engine/words/format.js';
import { spendNexusCard } from './drawing.js';
import { mayHold, nexusCardOf, type NexusUse, useOfCard } from './store.js';

const words = defineWords('nexus-card', {
  played: ['nexus-card.play', '{seat} played the {owner} Nexus card, for {term}.'],
});

export interface NexusPlay<Given = object> extends Partial<
  Omit<Question<Given>, 'kind' | 'rule' | 'words' | 'apply' | 'topics'>
> {
  /** The id of its rule, which names the card and the use: `nexus-card.guild.betrayal`, with more after it if the use has several. */
  rule: RuleId;
  words: Question['words'];
  /** It follows `card.any-time`. Any other breaks into what is under way, and nothing breaks into it. */
  isAnyTime?: true;
  resolve(state: State, seat: FactionId, answer: Given, about: Facts): void;
}

export function playNexusCard(state: State, seat: FactionId, rule: RuleId): void {
  const owner = spendNexusCard(state, seat);
  record(state, { ...words.say('played', { seat, owner, term: `nexus-use/${useOfCard(state, seat, owner)}` }), rule });
}

export function defineNexusPlay<Given = object>(play: NexusPlay<Given>): AnyQuestion {
  const [, card, use] = play.rule.split('.') as [string, FactionId, NexusUse];
  const kind = play.rule.replace('nexus-card', 'nexus').replaceAll('.', '-');
  addTexts('advantage', { [kind]: `your chance to play the ${format(`faction/${card}`)} Nexus card` });
  return defineQuestion<Given>({
    ...play,
    words: { 'reply.play': 'Play Nexus card', ...play.words },
    kind,
    ...(!play.isAnyTime && { indivisible: true }),
    topics: () => [kind],
    concerns: (table, seat, about) =>
      mayHold(table, seat, card) &&
      useOfCard(table, seat, card) === use &&
      (!play.isAnyTime || isAnyTime(table)) &&
      (play.concerns?.(table, seat, about) ?? true),
    isOpen: (known, seat, about) => nexusCardOf(known, seat) === card && (play.isOpen?.(known, seat, about) ?? true),
    apply(state, seat, answer, about) {
      playNexusCard(state, seat, play.rule);
      play.resolve(state, seat, answer, about);
    },
  });
}

/** What each of a card's three uses does, in a line. */
export function defineNexusCard(card: string, texts: Record<NexusUse, string>, power: Power): Power {
  for (const [use, text] of Object.entries(texts)) addTexts(`nexus-face/${card}`, { [use]: text });
  return power;
}

/** Opens a chance for each side of the battle in turn, with its opponent as `other`. */
export function offerToSides(state: State, play: AnyQuestion): void {
  const battle = battleOf(state);
  for (const seat of sidesOf(battle))
    openWindow(state, [play], { seat, other: opponentOf(battle, seat), territory: battle.territory });
}

/** For a chance that is opened for one seat. */
export const isSubject = (_: Table, seat: FactionId, { seat: subject }: Facts): boolean => seat === subject;
