import { html, nothing, type TemplateResult } from 'lit';
import { piecesOf } from '../pieces/pieces.js';
import type { Scene } from '../scene.js';
import type { Picking } from './lights.js';

/** The map with whatever a pack sets beside it, such as the homeworlds. */
export const arena = (
  scene: Scene,
  picking: Picking | null,
  over: unknown = nothing,
  under: unknown = nothing,
): TemplateResult =>
  html`<div class="arena">
    ${over}
    <dune-board part="board" .scene=${scene} .picking=${picking}></dune-board>
    ${piecesOf(scene.view).map(({ besideBoard }) => besideBoard?.(scene, picking))} ${under}
  </div>`;
