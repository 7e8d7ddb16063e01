// `dune-table/diagram`: pictures of positions, with no rules. In a page, importing it registers `<dune-diagram>`.
import './components/diagram/index.js';

export type { DuneDiagram } from './components/diagram/diagram.js';
export { type DrawingOptions, drawPosition } from './components/diagram/draw-position.js';
