import { html, nothing, type TemplateResult } from 'lit';
import { worldAt } from '../../engine/board/worlds.js';
import type { WorldId } from '../../engine/ids.js';
import { emblem } from '../art/emblems.js';
import { icon } from '../art/icons.js';
import { type Face, faceOfWorld, stateOfWorld } from '../board/worlds.js';
import type { Scene } from '../scene.js';
import { rulesUnder } from './rule-book.js';
import { ruleList } from './rules.js';

const FACES: Face[] = ['high', 'low', 'occupied'];

/** A world as it stands, and all three of its faces. */
export function world(scene: Scene, id: WorldId): TemplateResult {
  const { view, words } = scene;
  const { native: seat, strength, spice, forElites } = worldAt(id);
  const current = faceOfWorld(view, id);
  const usual: Record<Face, string[]> = {
    high: [words.ui('world.strength', { seat, count: strength.high })],
    low: [
      forElites ? '' : words.ui('world.low-bonus', { seat }),
      words.ui('world.strength', { seat, count: strength.low }),
    ],
    occupied: [words.ui('world.income', { amount: spice })],
  };
  const face = (name: Face): TemplateResult => {
    const applies = name === current || (name === 'low' && current === 'occupied');
    return html`<div class="callout ${applies ? 'current' : ''}">
      <dt>${icon(name)} ${words.ui(`world.${name}`)}${applies ? ` · ${words.ui('world.applies')}` : nothing}</dt>
      <dd>${words.text(`${name}-face/${id}`)} <span class="quiet">${usual[name].join(' ')}</span></dd>
    </div>`;
  };
  return html`<div class="portrait">
      ${emblem(seat)}
      <ul>
        ${stateOfWorld(scene, id).map((line) => html`<li>${line}</li>`)}
        ${forElites ? html`<li>${words.ui('world.elites-count', { term: `elites/${seat}` })}</li>` : nothing}
      </ul>
    </div>
    <dl class="faces stack">${FACES.map(face)}</dl>
    ${ruleList(
      scene,
      [id, 'face', 'occupy'].flatMap((topic) => rulesUnder(`homeworld.${topic}.`)),
    )}`;
}
