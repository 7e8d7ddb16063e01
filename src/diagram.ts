// `dune-table/diagram`: pictures of positions, with no rules. In a page, importing it registers `<dune-diagram>`.
import './diagram-script.js';

export type { DuneDiagram } from './components/diagram/diagram.js';
export { type DrawingOptions, drawPosition } from './components/diagram/draw-position.js';
