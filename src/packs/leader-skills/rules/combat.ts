import { type Plan, plays } from '../../../engine/battle/battle.js';
import type { Arms } from '../../../engine/battle/weapons.js';
import { type CardKind, CHEAP_HERO, kindsAs } from '../../../engine/cards/faces.js';
import type { RuleId, SkillId } from '../../../engine/ids.js';
import type { Power } from '../../../engine/powers/power.js';
import { format } from '../../../engine/words/format.js';
import { defineSkill, isLedBy, normalBandOf } from './bands.js';
import { skillsIn } from './cards.js';

const OWN_BONUS = 3;
const OTHERS_BONUS = 1;

/** A skill that rewards playing one kind of card. */
export function combatSkill(id: SkillId, kind: CardKind, rules: Record<'self' | 'other', RuleId>): Power {
  const card = format(`card-kind/${kind}`);
  // A worthless card that copies a defense counts as both, and a weapon that is held back as nothing.
  const isPlayed = (plan: Plan, { weapon, defense }: Arms): boolean =>
    plays({ ...plan, weapon }, kind) || kindsAs(defense, 'defense').includes(kind);
  return defineSkill({
    id,
    normal: `Your other leaders are ${OTHERS_BONUS} stronger when their plan has ${card}.`,
    battle: `This leader is ${OWN_BONUS} stronger when its plan has ${card}.`,
    modifiers: {
      leaderBonuses(lines, known, { seat, plan, arms }) {
        if (!(id in skillsIn(known)) || !isPlayed(plan, arms)) return lines;
        if (isLedBy(known, id, plan.leader)) return [...lines, { rule: rules.self, amount: OWN_BONUS, skill: id }];
        const isTrained = normalBandOf(known, id) === seat && plan.leader !== CHEAP_HERO;
        return isTrained ? [...lines, { rule: rules.other, amount: OTHERS_BONUS, skill: id }] : lines;
      },
    },
  });
}
