import '../engine/modules/homeworlds/index.js';
import '../bots/modules/homeworlds.js';
