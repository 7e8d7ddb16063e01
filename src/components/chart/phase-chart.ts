import { css, html } from 'lit';
import { sharedStyles } from '../look/shared.js';
import { onDemand } from '../on-demand.js';
import { TablePart } from '../part.js';
import type { Scene } from '../scene.js';

const withDiagram = onDemand(() => import('./diagram.js'));

const styles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: min(100dvh, 720px);
  }
`;

/**
 * The running game's own statechart: the phases, the active state and the interruptions over it.
 * @tag dune-phase-chart
 */
export class PhaseChart extends TablePart {
  static override styles = [sharedStyles, styles];

  protected draw(scene: Scene): unknown {
    return withDiagram(scene.words, () => html`<dune-diagram .scene=${scene}></dune-diagram>`);
  }
}
