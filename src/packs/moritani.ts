import '../bots/modules/moritani.js';
import '../components/packs/moritani/index.js';
import '../engine/factions/moritani/index.js';
