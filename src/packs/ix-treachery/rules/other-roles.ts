// Weirding Way can be a defense, and Chemistry a weapon, beside a real card in the other slot.
import { faceOf, fitsSlot, kindOf, type Slot } from '../../../engine/cards/faces.js';
import type { CardId } from '../../../engine/ids.js';
import type { Power } from '../../../engine/powers/power.js';
import { defineWords } from '../../../engine/words/catalogue.js';

const words = defineWords('other-role', {
  weapon: ['card.other-role.partner', '{card} can be a weapon only beside another card that is a real defense.'],
  defense: ['card.other-role.partner', '{card} can be a defense only beside another card that is a real weapon.'],
});

const PARTNER_SLOT = { weapon: 'defense', defense: 'weapon' } as const;

const isInOtherRole = (card: CardId, slot: Slot): boolean =>
  faceOf(card).otherRole !== undefined && !fitsSlot(card, slot);

export const otherRoles: Power = {
  modifiers: {
    fitsSlot: (fits, _, { card, slot }) => fits || isInOtherRole(card, slot),
    planRefusal(refusal, _, { plan }) {
      for (const slot of ['weapon', 'defense'] as const) {
        const [card, partner] = [plan[slot], plan[PARTNER_SLOT[slot]]];
        const isReal = partner && fitsSlot(partner, PARTNER_SLOT[slot]) && kindOf(partner) !== 'worthless';
        if (card && isInOtherRole(card, slot) && !isReal) return refusal ?? words.refuse(slot, { card });
      }
      return refusal;
    },
  },
};
