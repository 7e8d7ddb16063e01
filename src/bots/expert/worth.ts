// What things are worth for the turns to come, in points. A point is about one spice to a player who has five.
import { strengthOf } from '../../engine/battle/outcome.js';
import { isKarama, kindOf } from '../../engine/cards/faces.js';
import type { CardId, FactionId, LeaderId } from '../../engine/ids.js';
import { modified } from '../../engine/powers/power.js';
import type { View } from '../../engine/view.js';
import { usefulness } from '../medium/spending.js';
import { isArms } from './hands.js';

export const WORTH = {
  stronghold: 7,
  /** For being one stronghold from the win. */
  brink: 4,
  ornithopters: 4,
  /** Of a force on the board, before its place is counted. */
  force: 1.5,
  elite: 1,
  card: 3,
  /** What a player alone makes up on a pair, for needing one stronghold fewer. */
  alone: 55,
  /** A lead of so many points makes a side's win e times as likely as another's. */
  scale: 24,
};

// The first of anything are worth the most.
export const spiceWorth = (spice: number): number => 5.5 * Math.sqrt(Math.max(0, spice) + 3);
export const reservesWorth = (count: number): number => 6 * Math.sqrt(count + 2);
export const garrisonWorth = (count: number): number => 3 * Math.sqrt(count);

export const costOf = (price: number, spice: number): number => spiceWorth(spice) - spiceWorth(spice - price);

/** The points that a level wants in return for playing a card. */
export type CardCost = (view: View, seat: FactionId, card: CardId) => number;

export const leaderWorth = (leader: LeaderId | null): number => strengthOf(leader) * 0.9;

/** To a seat that holds these others. A card of no use is worse than none, since it takes a place in the hand. */
export function cardWorth(view: View, seat: FactionId, card: CardId, others: readonly CardId[]): number {
  if (isKarama(card) || modified(view, 'standsInForKarama', null, { seat, card })) return 3.5;
  const slot = (['weapon', 'defense'] as const).find((each) => isArms(card, each));
  if (!slot) return usefulness(card, others) * 7 - 1;
  if (others.some((other) => kindOf(other) === kindOf(card))) return 2;
  return others.some((other) => isArms(other, slot)) ? 3.5 : slot === 'weapon' ? 7.5 : 6;
}
