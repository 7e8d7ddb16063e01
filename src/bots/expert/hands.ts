// What the others may hold: cards, and traitors.
import { strengthOf } from '../../engine/battle/outcome.js';
import { allFaces, CHEAP_HERO, fitsSlot, isOneOfAKind, kindOf, type Slot } from '../../engine/cards/faces.js';
import type { CardId, FactionId, LeaderId } from '../../engine/ids.js';
import { discOf } from '../../engine/leaders/discs.js';
import { distinct, range } from '../../engine/lists.js';
import { fromBox, SHEETS } from '../../engine/packs/box.js';
import { secretsOf } from '../../engine/state.js';
import type { View } from '../../engine/view.js';
import { type Dice, within } from './curves.js';
import { recall } from './memory.js';

/** How often a player who holds a weapon or a defense leaves that slot empty. */
const HOLDS_BACK = 0.3;
export const TRAITORS_DEALT = 4;

export const isArms = (card: CardId | null, slot: Slot): boolean =>
  card !== null && fitsSlot(card, slot) && kindOf(card) !== 'worthless';

const firstOfKind = fromBox(
  () =>
    new Map(
      allFaces()
        .toReversed()
        .map(({ kind, id }) => [kind, id]),
    ),
);

/** Cards of one kind fight alike, so one of them can stand for all. */
export const typical = (card: CardId): CardId => (isOneOfAKind(card) ? card : firstOfKind().get(kindOf(card))!);

export const armsIn = (hand: readonly CardId[], slot: Slot): CardId[] =>
  distinct(hand.filter((card) => isArms(card, slot)).map(typical));

/** Hands that `other` may hold, as far as `seat` can tell. For the seat itself: as far as the others can. */
export function possibleHands(view: View, seat: FactionId, other: FactionId, count: number, dice: Dice): CardId[][] {
  const { of, unseen } = recall(view, seat);
  const { held, plan, fresh } = of[other];
  const unused = (['weapon', 'defense'] as const).filter((slot) => plan && !isArms(plan[slot], slot));
  return range(1, count).map(() => {
    const [hand, pool] = [[...held], [...unseen]];
    while (hand.length < view.players[other].handSize && pool.length > 0) {
      const at = Math.floor(dice() * pool.length);
      const wasThere = hand.length >= held.length + fresh;
      if (wasThere && unused.some((slot) => isArms(pool[at]!, slot)) && dice() > HOLDS_BACK) continue;
      hand.push(...pool.splice(at, 1));
    }
    return hand;
  });
}

/** How a level guesses at what it cannot see. */
export interface Guesswork {
  hands: typeof possibleHands;
  treason: typeof traitorRisk;
}

export const PLAIN_GUESSWORK: Guesswork = { hands: possibleHands, treason: traitorRisk };

/** The chance that `holder` has a leader's traitor card, as far as `knower` can tell, or everyone if that is `null`. */
export function traitorRisk(view: View, knower: FactionId | null, holder: FactionId, leader: LeaderId | null): number {
  if (!leader || leader === CHEAP_HERO || SHEETS[holder].traitorsKept === 0) return 0;
  const { factions } = view.options;
  const shownBy = factions.find((each) => view.players[each].shownTraitors.includes(leader));
  if (shownBy) return Number(shownBy === holder);
  if (knower) {
    const { traitors, otherTraitors } = secretsOf(view, knower);
    if (knower === holder) return Number(traitors.includes(leader));
    if (traitors.includes(leader) || otherTraitors.includes(leader)) return 0;
  }
  const { traitorsKept } = SHEETS[holder];
  const unshown = Math.max(0, traitorsKept - view.players[holder].shownTraitors.length);
  // Whoever has a choice keeps a strong leader of another faction.
  const appeal = discOf(leader).faction === holder ? 0.1 : within(0.2, (strengthOf(leader) - 2.4) * 0.8, 3.5);
  return (unshown * (traitorsKept < TRAITORS_DEALT ? appeal : 1)) / (factions.length * 5 - TRAITORS_DEALT);
}
