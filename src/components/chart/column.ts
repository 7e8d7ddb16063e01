import { html, nothing, type TemplateResult } from 'lit';
import type { Track } from '../../machines/outline/progress.js';
import { nameOf } from '../../machines/outline/state-words.js';
import type { StateId } from '../../machines/stepping/flow.js';
import { icon } from '../art/icons.js';
import { moveFocus } from '../look/arrows.js';
import type { Scene } from '../scene.js';
import { type Arc, arcsOf, lookOf, rowsOf } from './arcs.js';
import { chartText } from './chart-words.js';

/** What every piece of the diagram needs. */
export interface Browsing extends Scene {
  /** The state that a person has asked about, in place of the active one. */
  picked: StateId | null;
  pick(state: StateId | null): void;
}

/** A state takes two rows of the grid, so that the line between them is its middle however its name wraps. */
const middleOf = (row: number): number => 2 * row + 2;

// Styles are set as properties, which a page's content security policy allows.
function arc({ shape, from, to, lane, mark }: Arc): TemplateResult {
  const rows = shape === 'step' ? middleOf(to) - 1 : `${middleOf(from)} / ${middleOf(to)}`;
  const place = `grid-row: ${from === to ? `${middleOf(to) - 1} / span 2` : rows}; --lane: ${lane}`;
  return html`<i class="arc ${shape} ${from === to ? 'self' : ''}" data-mark=${mark} .style=${place}></i>`;
}

/** A track as a list of states with arcs beside it. The list tells in words all that the arcs show. */
export function column(track: Track, { words, picked, pick }: Browsing): TemplateResult {
  const { outline, at, arrows } = track;
  const name = (state: StateId): string => nameOf(state, words.text);
  const row = (state: StateId, index: number): TemplateResult => {
    const look = lookOf(track, state);
    const targets = arrows.filter(({ from }) => from === state).map(({ to }) => name(to));
    return html`<li
      class=${outline.exits.includes(state) ? 'outside' : ''}
      data-state=${state}
      data-look=${look}
      aria-current=${state === at ? 'step' : nothing}
      .style=${`grid-row: ${middleOf(index) - 1} / span 2`}
    >
      <button
        type="button"
        class=${state === picked ? 'pill picked' : 'pill'}
        tabindex=${state === (at ?? outline.initial) ? 0 : -1}
        @click=${() => pick(state)}
      >
        ${look === 'suspended' ? icon('pause') : nothing}${name(state)}
      </button>
      <span class="unseen">
        ${look === 'suspended' ? chartText(words, 'suspended') : nothing}
        ${targets.length > 0 ? chartText(words, 'leads-to', { text: words.list(targets) }) : nothing}
      </span>
    </li>`;
  };
  const [rows, arcs] = [rowsOf(outline), arcsOf(track)];
  const lanes = (shape: string): number => Math.max(1, ...arcs.map((each) => (each.shape === shape ? each.lane : 0)));
  const size = `--rows: ${rows.length}; --loops: ${lanes('loop')}; --skips: ${lanes('skip')}`;
  return html`<div class="column" .style=${size} @keydown=${moveFocus}>
    <ol aria-label=${name(outline.id)}>
      ${rows.map(row)}
    </ol>
    ${arcs.map(arc)}
  </div>`;
}
