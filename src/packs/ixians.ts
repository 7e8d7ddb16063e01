import '../bots/modules/ixians.js';
import '../components/packs/ixians/index.js';
import '../engine/factions/ixians/index.js';
