import { faceOf, kindOf } from '../../../../engine/cards/faces.js';
import type { CardId } from '../../../../engine/ids.js';
import type { Power } from '../../../../engine/powers/power.js';
import { defineSkill, isLedBy, normalBandOf } from '../bands.js';

const ID = 'planetologist';
const LONGEST_RANGE = 3;
const BONUS = 2;

const isSpecial = (card: CardId | null): card is CardId =>
  card !== null && kindOf(card) === 'special' && !faceOf(card).fillsSlot;

export const planetologist = defineSkill({
  id: ID,
  normal:
    'In a move, either go 1 territory further (3 at most) or bring forces from two territories to one destination.',
  battle:
    'Put a special card (not a Cheap Hero) in the weapon slot to make this leader 2 stronger. It is then discarded.',
  modifiers: {
    moveOrigins: (origins, known, { seat }) => (normalBandOf(known, ID) === seat ? 2 : origins),
    fitsSlot: (fits, known, { leader, card, slot }) =>
      fits || (slot === 'weapon' && isSpecial(card) && isLedBy(known, ID, leader)),
    // Only the Planetologist can have put such a card there.
    leaderBonuses: (lines, _, { plan }) =>
      isSpecial(plan.weapon) ? [...lines, { rule: 'skill.planetologist.special', amount: BONUS, skill: ID }] : lines,
    spentCards: (cards, _, { plan }) => (isSpecial(plan.weapon) ? [...cards, plan.weapon] : cards),
  },
});

export const oneFurther: Power = {
  modifiers: {
    moveRange: (range, known, { seat, origins }) =>
      origins === 1 && normalBandOf(known, ID) === seat && range < LONGEST_RANGE ? range + 1 : range,
  },
};
