import { html, nothing, type TemplateResult } from 'lit';
import type { SkillId } from '../../../engine/ids.js';
import { skillOn } from '../rules/bands.js';
import type { Scene, Subject } from '../../../components/scene.js';
import type { CloseLook } from '../../../components/pieces/pieces.js';
import { skillsIn } from '../rules/cards.js';
import { skillCard } from './card.js';
import { skillsAt, skillStatus } from './status.js';

/** How the ids of a skill's rules begin, where that is not its own id. */
const SKILL_RULES: Record<SkillId, string[]> = {
  'killer-medic': ['skill.medic.', 'skill.combat.'],
  'master-of-assassins': ['skill.assassin.', 'skill.combat.'],
  'prana-bindu-adept': ['skill.adept.', 'skill.combat.'],
  'swordmaster-of-ginaz': ['skill.swordmaster.', 'skill.combat.'],
  warmaster: ['skill.warmaster.', 'skill.combat.'],
  'rihani-decipherer': ['skill.rihani.'],
  'spice-banker': ['skill.banker.'],
  'suk-graduate': ['skill.suk.'],
};

function skill(scene: Scene, id: SkillId): TemplateResult {
  const holder = id in skillsIn(scene.view) ? html`<p class="callout">${skillStatus(scene, id)}</p>` : nothing;
  return html`${holder}${skillCard(id, scene.words)}`;
}

export function closeLook(scene: Scene, subject: Subject): CloseLook | undefined {
  const { view, words } = scene;
  if ('skill' in subject) {
    return { content: skill(scene, subject.skill), rules: SKILL_RULES[subject.skill] ?? [`skill.${subject.skill}.`] };
  }
  if ('faction' in subject) return { content: skillsAt(view, subject.faction).map((id) => skill(scene, id)) };
  const held = 'leader' in subject && skillOn(view, subject.leader);
  return held ? { content: skillCard(held, words) } : undefined;
}
