// What `<dune-phase-chart>` shows. This file is fetched on demand, with every state's words.
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { type Phase, PHASES } from '../../engine/ids.js';
import { mermaidOf } from '../../machines/outline/mermaid.js';
import { isWithin, allOutlines } from '../../machines/outline/outline.js';
import { bareTrack, type Progress, progressOf } from '../../machines/outline/progress.js';
import { nameOf } from '../../machines/outline/state-words.js';
import type { StateId } from '../../machines/stepping/flow.js';
import { icon } from '../art/icons.js';
import { define } from '../define.js';
import { sharedStyles } from '../look/shared.js';
import { TablePart } from '../part.js';
import type { Scene } from '../scene.js';
import { download } from '../download.js';
import { caption } from './caption.js';
import { chartText, turnLabel } from './chart-words.js';
import { type Browsing, column } from './column.js';
import { Resizing } from '../resizing.js';
import { columnStyles } from './column.styles.js';
import { diagramStyles } from './diagram.styles.js';
import { pictureOf, type Scheme, type Shown } from './picture.js';
import { pile } from './pile.js';

/** A state that a person has asked about, and the outline opened for it. */
interface Detour {
  picked: StateId;
  opened: StateId | null;
}

function strip(current: StateId, opened: StateId, { words, pick }: Browsing): TemplateResult {
  const step = (phase: Phase): TemplateResult =>
    html`<li aria-current=${isWithin(current, phase) ? 'step' : nothing}>
      <button
        type="button"
        class=${phase === opened ? 'opened' : ''}
        title=${words.phase(phase)}
        @click=${() => pick(phase)}
      >
        ${icon(phase)}<span>${words.ui(`phase.${phase}`)}</span>
      </button>
    </li>`;
  return html`<ol class="strip" aria-label=${words.ui('phases')}>
    ${PHASES.map(step)}
  </ol>`;
}

/** The theme that the element is drawn in, by its own choice or else the system's. */
function schemeOf(element: Element): Scheme {
  const { colorScheme } = getComputedStyle(element);
  const isDark =
    colorScheme.includes('dark') &&
    (!colorScheme.includes('light') || matchMedia('(prefers-color-scheme: dark)').matches);
  return isDark ? 'dark' : 'light';
}

function saving(shown: Shown, scene: Scene, element: Element): TemplateResult {
  const { words } = scene;
  const name = chartText(words, 'file-name', { text: nameOf(shown.active, words.text) });
  const save = (format: 'svg' | 'mermaid', press: () => void): TemplateResult =>
    html`<button type="button" class="save" aria-label=${chartText(words, `save-${format}`)} @click=${press}>
      ${icon('save')}${chartText(words, format)}
    </button>`;
  const tracks = [shown.turn, ...shown.layers.toReversed()];
  return html`${save('svg', () => download(name, pictureOf(shown, scene, schemeOf(element)), 'svg'))}
  ${save('mermaid', () => download(name, mermaidOf(tracks, words.text), 'mmd'))}`;
}

class Diagram extends TablePart {
  static override styles = [sharedStyles, diagramStyles, columnStyles];

  @state() private detour: Detour | null = null;
  #place = '';
  #centred = '';
  #hadFocus = false;

  constructor() {
    super();
    new Resizing(this, () => this.#centre('instant'));
  }

  protected override willUpdate(): void {
    const { turn, interrupt } = this.scene?.flow() ?? {};
    const place = `${turn} ${interrupt} ${this.scene?.view.stack.length}`;
    if (place !== this.#place) this.detour = null;
    this.#place = place;
    this.#hadFocus = this.matches(':focus-within');
  }

  protected override updated(): void {
    // A step may remove the focused button, and the keys that step work only while focus is inside.
    if (this.#hadFocus && !this.matches(':focus-within')) {
      this.renderRoot.querySelector<HTMLElement>('.chart')?.focus({ preventScroll: true });
    }
    const shown = `${this.#place} ${this.detour?.opened ?? ''}`;
    if (shown !== this.#centred) this.#centre(this.#centred ? 'auto' : 'instant');
    this.#centred = shown;
  }

  protected draw(scene: Scene): TemplateResult {
    const { words, view } = scene;
    const progress = progressOf(scene.flow(), view.stack);
    const { picked = null, opened } = this.detour ?? {};
    const browsing = { ...scene, picked, pick: (wanted: StateId | null) => this.#pick(wanted, progress) };
    const track = opened ? bareTrack(allOutlines().get(opened)!) : progress.turn;
    const [turn, heading] = [turnLabel(scene), nameOf(track.outline.id, words.text)];
    return html`<div class="chart" role="group" tabindex="-1" aria-label=${chartText(words, 'title')}>
      <div class="head">
        <h2>${turn ? html`<span class="quiet">${turn}</span>` : nothing} ${heading}</h2>
        ${saving({ turn: track, layers: opened ? [] : progress.layers, active: picked ?? progress.active }, scene, this)}
      </div>
      ${strip(progress.turn.at!, track.outline.id, browsing)}
      <div class="scroller steps">${column(track, browsing)}</div>
      <div class="scroller interruptions ${progress.layers.length > 0 ? 'busy' : ''}">
        <h3>${nameOf('interrupt', words.text)}</h3>
        ${pile(progress, browsing)}
      </div>
      ${caption(progress, browsing)}
    </div>`;
  }

  #pick(picked: StateId | null, { active, turn }: Progress): void {
    if (!picked || picked === active || picked === turn.outline.id) this.detour = null;
    else this.detour = { picked, opened: allOutlines().has(picked) ? picked : (this.detour?.opened ?? null) };
  }

  /** Keeps the current states in sight. `scrollIntoView` would move the host's page too. */
  #centre(behavior: ScrollBehavior): void {
    for (const scroller of this.renderRoot.querySelectorAll('.scroller')) {
      const current = scroller.querySelector('.column [aria-current]')?.getBoundingClientRect();
      const { top, height } = scroller.getBoundingClientRect();
      // The pile gives way later than the phase does, so as to keep its top card's heading.
      const restsAt = top + height * (scroller.matches('.steps') ? 0.5 : 0.7);
      const offset = current ? current.top + current.height / 2 - restsAt : -scroller.scrollTop;
      scroller.scrollTo({ top: scroller.scrollTop + offset, behavior });
    }
  }
}

define('dune-diagram', Diagram);
