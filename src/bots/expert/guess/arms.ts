// Weapons and defenses by kind.
import { allFaces, fitsSlot, isOneOfAKind, kindOf, nameOf, type Slot } from '../../../engine/cards/faces.js';
import type { CardId } from '../../../engine/ids.js';
import { memoised } from '../memoised.js';

export const SLOTS = ['weapon', 'defense'] as const;

export const isArms = (card: CardId | null, slot: Slot): boolean =>
  card !== null && fitsSlot(card, slot) && kindOf(card) !== 'worthless';

export const slotOf = memoised((card: CardId): Slot | null => SLOTS.find((slot) => isArms(card, slot)) ?? null);

/** Cards of one kind fight alike, so the first of them stands for all. A special card stands for itself. */
export const typical = memoised((card: CardId): CardId =>
  isOneOfAKind(card) || kindOf(card) === 'special'
    ? nameOf(card)
    : allFaces().find(({ kind, isNamed }) => kind === kindOf(card) && !isNamed)!.id,
);
