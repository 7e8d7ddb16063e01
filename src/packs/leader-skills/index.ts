import * as v from 'valibot';
import type { LeaderId, SkillId } from '../../engine/ids.js';
import type { ModulePack } from '../../engine/packs/manifest.js';
import { leader, skill } from '../../engine/prompts/schemas.js';
import type { Shown } from '../../engine/published.js';

declare module '../../engine/ids.js' {
  interface Modules {
    'leader-skills': true;
  }
}

declare module '../../engine/setup/game-options.js' {
  interface PacksStaging {
    /** The top cards of the skill deck. */
    skillDeck?: SkillId[];
  }
  interface PacksPlayerStaging {
    skill?: { card: SkillId; leader: LeaderId };
  }
}

declare module '../../engine/published.js' {
  interface Shown {
    /** With Leader Skills: the leader that each card in play is on. */
    skills: Readonly<Record<SkillId, LeaderId>>;
  }
}

export const leaderSkills: ModulePack = {
  kind: 'module',
  id: 'leader-skills',
  number: 20,
  name: 'Leader Skills',
  blurb: 'Each faction gives one leader a skill, which works face up or in battle.',
  box: 2,
  staging: {
    position: { skillDeck: v.optional(v.array(skill)) },
    player: { skill: v.optional(v.strictObject({ card: skill, leader })) },
  },
  shows: ({ packs }) => ({ skills: { ...(packs?.['leader-skills'] as Shown | undefined)?.skills } }),
  rules: () => import('./rules/index.js'),
  bot: () => import('./bot/index.js'),
  ui: () => import('./ui/index.js'),
  notation: () => import('./notation.js'),
};
