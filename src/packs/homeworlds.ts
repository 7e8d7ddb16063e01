import '../engine/modules/homeworlds/index.js';
import '../bots/modules/homeworlds.js';
import '../components/packs/homeworlds/index.js';
