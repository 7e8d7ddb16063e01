import '../bots/modules/choam.js';
import '../components/packs/choam/index.js';
import '../engine/factions/choam/index.js';
