import { html } from 'lit';
import { define, TablePart } from '../part.js';
import type { Scene } from '../scene.js';

class Diagram extends TablePart {
  protected draw({ flow }: Scene): unknown {
    return html`<p>${flow().turn}</p>`;
  }
}

define('dune-diagram', Diagram);
