import '../bots/modules/ix-treachery.js';
import '../components/packs/ix-treachery/index.js';
import '../engine/modules/ix-treachery/index.js';
