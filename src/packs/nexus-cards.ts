import '../bots/modules/nexus-cards.js';
import '../components/packs/nexus-cards/index.js';
import '../engine/modules/nexus-cards/index.js';
