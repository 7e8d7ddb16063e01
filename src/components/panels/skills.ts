// Leader skills in play, and the spice that waits in front of a shield.
import { html, nothing, type TemplateResult } from 'lit';
import type { FactionId, SkillId } from '../../engine/ids.js';
import { discOf } from '../../engine/leaders/discs.js';
import { postureOf } from '../../engine/modules/leader-skills/bands.js';
import { hasBankerEarned } from '../../engine/modules/leader-skills/skills/spice-banker.js';
import type { View } from '../../engine/view.js';
import { icon, spiceIcon } from '../art/icons.js';
import type { Scene } from '../scene.js';

/** A faction's own skill, wherever its leader is, and those of its captives. */
export const skillsAt = (view: View, seat: FactionId): SkillId[] =>
  Object.entries(view.skills)
    .filter(([, leader]) => discOf(leader).faction === seat || view.leaders[leader]?.holder === seat)
    .map(([skill]) => skill)
    .sort();

/** The skill, its leader, and where that leader is. */
export function skillStatus({ view, words }: Scene, skill: SkillId): string {
  const leader = view.skills[skill]!;
  const status = words.ui(`skill.${postureOf(view, leader)}`, { skill, leader, other: view.leaders[leader]?.holder });
  return skill === 'spice-banker' && hasBankerEarned(view) ? words.ui('skill.earned', { text: status }) : status;
}

export const skillLine = (scene: Scene, skill: SkillId): TemplateResult =>
  html`<span class="skill">${icon('skill')} ${skillStatus(scene, skill)}</span>`;

export const skillButton = (scene: Scene, skill: SkillId): TemplateResult =>
  html`<button type="button" class="bare small skill-button" @click=${() => scene.inspect({ skill })}>
    ${skillLine(scene, skill)}
  </button>`;

/** Apart from the seat's own spice, since it cannot be spent. */
export function waitingSpice({ view, words }: Scene, seat: FactionId): unknown {
  const amount = view.players[seat].spiceInFront;
  if (amount === 0) return nothing;
  return html`<p class="waiting-spice callout small">${spiceIcon()} ${words.ui('seat.waiting-spice', { amount })}</p>`;
}
