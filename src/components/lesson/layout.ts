// How a lesson, a replay and the lesson writer are laid out: the story, and the panels that their author has chosen.
import { html, nothing, type TemplateResult } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import type { Panel } from '../../lessons/format.js';
import { arena } from '../board/arena.js';
import type { Picking } from '../board/lights.js';
import { players } from '../panels/players.js';
import type { Scene } from '../scene.js';
import { say } from './messages.js';

export interface Study {
  scene: Scene;
  picking?: Picking | null;
  title: string;
  /** Beside the title. */
  controls: unknown;
  story: unknown;
  /** Whether the story waits for an answer, and whether it needs more room than the board. */
  asks?: boolean;
  isTall?: boolean;
  people: FactionId[];
  panels: readonly Panel[];
  /** The one that a small screen shows. */
  tab: Panel;
  show(tab: Panel): void;
}

export function studyLayout({
  scene,
  picking = null,
  title,
  controls,
  story,
  asks,
  isTall,
  people,
  panels,
  tab,
  show,
}: Study): TemplateResult {
  const { words } = scene;
  const shown = panels.includes(tab) ? tab : panels[0];
  const drawn: Record<Panel, () => unknown> = {
    board: () => arena(scene, picking),
    chart: () => html`<dune-phase-chart class="box chart" part="chart" .scene=${scene}></dune-phase-chart>`,
    seat: () =>
      html`<dune-seat
        class="box seat"
        part="seat"
        role="group"
        aria-label=${words.ui('tab.seat')}
        .scene=${scene}
      ></dune-seat>`,
    players: () => html`<div class="box players" part="players">${players(scene, { people, bots: {} })}</div>`,
    log: () =>
      html`<dune-log
        class="box log"
        part="log"
        role="group"
        aria-label=${words.ui('tab.log')}
        .scene=${scene}
      ></dune-log>`,
  };
  const panel = (name: Panel): unknown => (panels.includes(name) ? drawn[name]() : nothing);
  const column = (look: string, ...names: Panel[]): unknown =>
    names.some((name) => panels.includes(name)) ? html`<div class="column ${look}">${names.map(panel)}</div>` : nothing;
  const tabButton = (name: Panel): TemplateResult =>
    html`<button type="button" data-tab=${name} aria-pressed=${shown === name} @click=${() => show(name)}>
      ${name === 'board' || name === 'chart' ? say(words, `lesson.${name}`) : words.ui(`tab.${name}`)}
    </button>`;
  return html`<div class="lesson ${asks ? 'asks' : ''} ${isTall ? 'tall' : ''}" data-tab=${shown ?? 'none'}>
    <div class="bar">
      <h2 class="grow">${title}</h2>
      ${controls}
    </div>
    <div class="columns">
      <div class="column first">
        <div class="box play ${asks ? 'due' : ''}" part="question" role="group" aria-labelledby="question">
          ${story}
        </div>
        ${panel('log')}
      </div>
      ${panels.length > 1 ? html`<div class="tabs">${panels.map(tabButton)}</div>` : nothing}
      ${panels.includes('chart') ? [column('middle', 'board', 'players'), column('charted', 'chart', 'seat')] : [column('middle', 'board'), column('last', 'seat', 'players')]}
    </div>
  </div>`;
}
