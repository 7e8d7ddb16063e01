// What Reinforcements and Harass and Withdraw have in common.
import { battleOf, cardsOf, hasWonByTraitor, type Plan, sidesOf } from '../../../engine/battle/battle.js';
import { faceOf } from '../../../engine/cards/faces.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import type { Power } from '../../../engine/powers/power.js';
import type { Table } from '../../../engine/state.js';

export const fills = ({ weapon, defense }: Pick<Plan, 'weapon' | 'defense'>, card: CardId): boolean =>
  weapon === card || defense === card;

/** The side whose revealed plan has the card, unless it has won by treachery alone (card.battle-slot.traitor-win). */
export function playerOf(table: Table, card: CardId): FactionId | undefined {
  const battle = battleOf(table);
  return sidesOf(battle).find((seat) => fills(battle.plans![seat]!, card) && battle.calls.join() !== seat);
}

export const slots: Power = {
  modifiers: {
    fitsSlot: (fits, _, { card }) => fits || faceOf(card).fillsSlot === true,
    spentCards: (cards, known, { seat, plan }) =>
      hasWonByTraitor(known, seat) ? cards : [...cards, ...cardsOf(plan).filter((card) => faceOf(card).fillsSlot)],
  },
};
