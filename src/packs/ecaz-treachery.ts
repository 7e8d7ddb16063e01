import '../bots/modules/ecaz-treachery.js';
import '../components/packs/ecaz-treachery/index.js';
import '../engine/modules/ecaz-treachery/index.js';
