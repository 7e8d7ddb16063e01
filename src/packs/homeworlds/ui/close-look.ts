import { html, nothing, type TemplateResult } from 'lit';
import { worldAt } from '../../../engine/board/worlds.js';
import type { WorldId } from '../../../engine/ids.js';
import { emblem } from '../../../components/art/emblems.js';
import { icon } from '../../../components/art/icons.js';
import type { Scene } from '../../../components/scene.js';
import type { CloseLook } from '../../../components/pieces/pieces.js';
import { say } from './messages.js';
import { type Face, faceOfWorld, stateOfWorld } from './worlds.js';

const FACES: Face[] = ['high', 'low', 'occupied'];

/** A world as it stands, and all three of its faces. */
export function world(scene: Scene, id: WorldId): CloseLook {
  const { view, words } = scene;
  const { native: seat, strength, spice, forElites } = worldAt(id);
  const current = faceOfWorld(view, id);
  const usual: Record<Face, string[]> = {
    high: [say(words, 'world.strength', { seat, count: strength.high })],
    low: [
      forElites ? '' : say(words, 'world.low-bonus', { seat }),
      say(words, 'world.strength', { seat, count: strength.low }),
    ],
    occupied: [say(words, 'world.income', { amount: spice })],
  };
  const face = (name: Face): TemplateResult => {
    const applies = name === current || (name === 'low' && current === 'occupied');
    return html`<div class="callout ${applies ? 'current' : ''}">
      <dt>${icon(name)} ${say(words, `world.${name}`)}${applies ? ` · ${say(words, 'world.applies')}` : nothing}</dt>
      <dd>${words.text(`${name}-face/${id}`)} <span class="quiet">${usual[name].join(' ')}</span></dd>
    </div>`;
  };
  const content = html`<div class="portrait">
      ${emblem(seat)}
      <ul>
        ${stateOfWorld(scene, id).map((line) => html`<li>${line}</li>`)}
        ${forElites ? html`<li>${say(words, 'world.elites-count', { term: `elites/${seat}` })}</li>` : nothing}
      </ul>
    </div>
    <dl class="faces stack">${FACES.map(face)}</dl>`;
  return { content, rules: [id, 'face', 'occupy'].map((topic) => `homeworld.${topic}.`) };
}
