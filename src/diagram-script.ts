// Registers `<dune-diagram>`, which is all that `dist/dune-diagram.js` does.
import './packs/drawn.js';
import { define } from './components/define.js';
import { DuneDiagram } from './components/diagram/diagram.js';

define('dune-diagram', DuneDiagram);
