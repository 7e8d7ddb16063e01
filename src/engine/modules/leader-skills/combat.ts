import { type Plan, plays } from '../../battle/battle.js';
import type { Arms } from '../../battle/weapons.js';
import { type CardKind, CHEAP_HERO, kindsAs } from '../../cards/faces.js';
import type { RuleId, SkillId } from '../../ids.js';
import type { Power } from '../../powers/power.js';
import { format } from '../../words/format.js';
import { defineSkill, isLedBy, normalBandOf } from './bands.js';

const OWN_BONUS = 3;
const OTHERS_BONUS = 1;

/** A skill that rewards playing one kind of card. */
export function combatSkill(id: SkillId, name: string, kind: CardKind, rules: Record<'self' | 'other', RuleId>): Power {
  const card = format(`card-kind/${kind}`);
  // A worthless card that copies a defense counts as both, and a weapon that is held back as nothing.
  const isPlayed = (plan: Plan, { weapon, defense }: Arms): boolean =>
    plays({ ...plan, weapon }, kind) || kindsAs(defense, 'defense').includes(kind);
  return defineSkill({
    id,
    name,
    normal: `Your other leaders are ${OTHERS_BONUS} stronger when their plan has ${card}.`,
    battle: `This leader is ${OWN_BONUS} stronger when its plan has ${card}.`,
    modifiers: {
      leaderBonuses(lines, known, { seat, plan, arms }) {
        if (!(id in known.skills) || !isPlayed(plan, arms)) return lines;
        if (isLedBy(known, id, plan.leader)) return [...lines, { rule: rules.self, amount: OWN_BONUS, skill: id }];
        const isTrained = normalBandOf(known, id) === seat && plan.leader !== CHEAP_HERO;
        return isTrained ? [...lines, { rule: rules.other, amount: OTHERS_BONUS, skill: id }] : lines;
      },
    },
  });
}
