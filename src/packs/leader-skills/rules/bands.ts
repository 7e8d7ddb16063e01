// Who has which band of a skill card. A card leaves the table when its leader dies, and both bands go with it.
import type { FactionId, LeaderId, SkillId } from '../../../engine/ids.js';
import { discOf } from '../../../engine/leaders/discs.js';
import { isMarked } from '../../../engine/marks.js';
import type { Power } from '../../../engine/powers/power.js';
import type { Table } from '../../../engine/state.js';
import { addTexts } from '../../../engine/words/catalogue.js';
import { skillsIn } from './cards.js';

/** Marks on a skilled leader, for one battle. */
export const BEHIND_SHIELD = 'behind-shield';
export const FACE_UP = 'face-up';
export const GAINED_LATE = 'skill-gained-late';

interface SkillCard {
  id: SkillId;
  normal: string;
  battle: string;
}

export function defineSkill({ id, normal, battle, ...power }: SkillCard & Power): Power {
  addTexts('normal-band', { [id]: normal });
  addTexts('battle-band', { [id]: battle });
  return power;
}

export const skillOn = (table: Table, leader: LeaderId | null): SkillId | undefined =>
  Object.keys(skillsIn(table)).find((skill) => skillsIn(table)[skill] === leader);

/** A faction's own skill card, even while its leader is a captive. */
export const skillOf = (table: Table, seat: FactionId): SkillId | undefined =>
  Object.keys(skillsIn(table)).find((skill) => discOf(skillsIn(table)[skill]!).faction === seat);

/** Where a skilled leader is, for everyone to see. */
export function postureOf(table: Table, leader: LeaderId): 'face-up' | 'behind-shield' | 'captive' {
  if (table.leaders[leader]?.holder !== discOf(leader).faction) return 'captive';
  return isMarked(table, BEHIND_SHIELD, leader) ? 'behind-shield' : 'face-up';
}

/** Who has a card's normal band now: its owner, while the leader is face up or has been revealed in a plan. */
export function normalBandOf(table: Table, skill: SkillId): FactionId | null {
  const leader = skillsIn(table)[skill];
  if (!leader || isMarked(table, GAINED_LATE, leader)) return null;
  const { faction } = discOf(leader);
  const posture = postureOf(table, leader);
  const isUsed = posture === 'behind-shield' && table.battle?.plans?.[faction]?.leader === leader;
  return posture === 'face-up' || isUsed ? faction : null;
}

export const isLedBy = (table: Table, skill: SkillId, leader: LeaderId | null): boolean =>
  leader !== null && skillsIn(table)[skill] === leader;

/** Whether a side's revealed plan uses this skill's leader, who still lives. */
export const hasBattleBand = (table: Table, skill: SkillId, seat: FactionId): boolean =>
  isLedBy(table, skill, table.battle?.plans?.[seat]?.leader ?? null);
