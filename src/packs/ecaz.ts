import '../bots/modules/ecaz.js';
import '../components/packs/ecaz/index.js';
import '../engine/factions/ecaz/index.js';
