import '../bots/modules/stronghold-cards.js';
import '../components/packs/stronghold-cards/index.js';
import '../engine/modules/stronghold-cards/index.js';
