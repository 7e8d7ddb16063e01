import '../bots/modules/richese.js';
import '../components/packs/richese/index.js';
import '../engine/factions/richese/index.js';
