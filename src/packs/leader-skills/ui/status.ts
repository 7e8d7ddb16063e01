// Leader skills in play.
import { html, type TemplateResult } from 'lit';
import type { FactionId, SkillId } from '../../../engine/ids.js';
import { discOf } from '../../../engine/leaders/discs.js';
import { postureOf } from '../rules/bands.js';
import { skillsIn } from '../rules/cards.js';
import { hasBankerEarned } from '../rules/skills/spice-banker.js';
import type { View } from '../../../engine/view.js';
import { icon } from '../../../components/art/icons.js';
import type { Scene } from '../../../components/scene.js';
import { say } from './messages.js';

/** A faction's own skill, wherever its leader is, and those of its captives. */
export const skillsAt = (view: View, seat: FactionId): SkillId[] =>
  Object.entries(skillsIn(view))
    .filter(([, leader]) => discOf(leader).faction === seat || view.leaders[leader]?.holder === seat)
    .map(([skill]) => skill)
    .sort();

/** The skill, its leader, and where that leader is. */
export function skillStatus({ view, words }: Scene, skill: SkillId): string {
  const leader = skillsIn(view)[skill]!;
  const status = say(words, `skill.${postureOf(view, leader)}`, {
    skill,
    leader,
    other: view.leaders[leader]?.holder ?? undefined,
  });
  return skill === 'spice-banker' && hasBankerEarned(view) ? say(words, 'skill.earned', { text: status }) : status;
}

export const skillLine = (scene: Scene, skill: SkillId): TemplateResult =>
  html`<span class="skill">${icon('skill')} ${skillStatus(scene, skill)}</span>`;

export const skillButton = (scene: Scene, skill: SkillId): TemplateResult =>
  html`<button type="button" class="bare small skill-button" @click=${() => scene.inspect({ skill })}>
    ${skillLine(scene, skill)}
  </button>`;
