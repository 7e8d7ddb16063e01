// Registers `<dune-diagram>`. This is all of its own script.
import '../../packs/drawn.js';
import { define } from '../define.js';
import { DuneDiagram } from './diagram.js';

define('dune-diagram', DuneDiagram);
