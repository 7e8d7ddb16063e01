import { css, html, type TemplateResult } from 'lit';
import type { SkillId } from '../../../engine/ids.js';
import type { Words } from '../../../components/words/words.js';
import { icon } from '../../../components/art/icons.js';
import { say } from './messages.js';

export const skillStyles = css`
  .skill-card {
    display: grid;
    flex: 1;
    gap: 0.3em;
    padding-block: 0.3em;
    text-align: start;
  }
  .skill-card b {
    font: 700 1.1em var(--display);
  }
  .skill-card .icon,
  .skill .icon {
    color: var(--accent);
  }
  .skill-card .band {
    padding-top: 0.3em;
    border-top: 1px solid var(--line);
  }
  .skill-button {
    justify-content: start;
    text-align: start;
  }
  .player .skill {
    grid-column: 1 / -1;
    color: var(--quiet);
    font-size: 0.76em;
    line-height: 1.15;
  }
  .player:has(.skill) .holdings-line {
    grid-column: 1 / -1;
  }
  .option:has(.skill-card) {
    flex-basis: 100%;
  }
`;

/** A skill card with both its bands. */
export function skillCard(skill: SkillId, words: Words): TemplateResult {
  const band = (which: 'normal' | 'battle'): TemplateResult =>
    html`<span class="band small"
      ><span class="caption">${say(words, `skill.${which}`)}</span> ${words.text(`${which}-band/${skill}`)}</span
    >`;
  return html`<span class="skill-card"
    ><b>${icon('skill')} ${words.text(`skill/${skill}`)}</b>${band('normal')}${band('battle')}</span
  >`;
}
