// The cards that a battle costs.
import * as v from 'valibot';
import { CHEAP_HERO } from '../cards/faces.js';
import { discard } from '../cards/hand.js';
import type { CardId, FactionId } from '../ids.js';
import { without } from '../lists.js';
import { modified } from '../powers/power.js';
import { ask } from '../prompts/open.js';
import { defineQuestion, field, schema } from '../prompts/question.js';
import type { Known, State, Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { cardsOf, hasWonByTraitor, reportOf, sideOf } from './battle.js';

const words = defineWords('battle', {
  discarded: ['secrecy.discards', '{seat} discarded {cards}.', 'discarded'],
  'not-played': ['battle.winner-cards', 'You did not play {card} in this battle, or may not keep it.'],
});

export function giveUp(state: State, seat: FactionId, cards: CardId[]): void {
  for (const card of cards) discard(state, seat, card);
  sideOf(state, seat)!.discarded = cards;
  state.secrets[seat].plan = null;
  if (cards.length > 0) words.log(state, 'discarded', { seat, cards });
}

/** card.cheap-hero-fate: only a traitor's caller may keep one. */
function mustDiscard(known: Known, seat: FactionId): CardId[] {
  const { plan } = sideOf(known, seat)!;
  const hero = plan.leader === CHEAP_HERO && !hasWonByTraitor(known, seat) ? [CHEAP_HERO] : [];
  return modified(known, 'spentCards', hero, { seat, plan });
}

/** The cards of its plan that a winner is free to keep or to discard. It rests on public facts. */
export const mayKeep = (known: Known, seat: FactionId): CardId[] =>
  without(cardsOf(sideOf(known, seat)!.plan), [
    ...mustDiscard(known, seat),
    ...modified(known, 'keptCards', [], { seat }),
  ]);

/** The cards that a side played and kept. */
export function keptBy(table: Table, seat: FactionId): CardId[] {
  const { plan, discarded } = sideOf(table, seat)!;
  return without(cardsOf(plan), discarded);
}

/** The loser, if it has yet to discard because it may keep a card. */
export function salvagerIn(state: State): FactionId | undefined {
  const { sides, winner } = reportOf(state);
  return sides.find(({ seat }) => seat !== winner && state.secrets[seat].plan !== null)?.seat;
}

export const chooseDiscards = defineQuestion({
  kind: 'battle-cards',
  rule: 'battle.winner-cards',
  words: {
    title: 'You won. Keep or discard your cards',
    help: 'You keep each card that you do not discard.',
    discard: 'Discard',
  },
  schema: v.strictObject({ discard: v.optional(v.array(schema.card), []) }),
  fields: (known, seat) => field.cards('discard', mayKeep(known, seat), 0, mayKeep(known, seat).length),
  quote(known, seat, { discard: cards }) {
    const [card] = without(cards, mayKeep(known, seat));
    return card ? words.refuse('not-played', { card }) : { ok: true, cards };
  },
  apply: (state, seat, { discard: cards }) => giveUp(state, seat, [...mustDiscard(state, seat), ...cards]),
});

export function settleWinnersCards(state: State): void {
  const { winner } = reportOf(state);
  if (!winner) return;
  if (mayKeep(state, winner).length > 0) ask(state, chooseDiscards, [winner]);
  else giveUp(state, winner, mustDiscard(state, winner));
}
