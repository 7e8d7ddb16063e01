// `dune-table/diagram`: pictures of positions, with no rules. In a page, importing it registers `<dune-diagram>`.
import './packs/drawn.js';
import { define } from './components/define.js';
import { DuneDiagram } from './components/diagram/diagram.js';

export { type DrawingOptions, drawPosition } from './components/diagram/drawing.js';
export type { DuneDiagram };

define('dune-diagram', DuneDiagram);
