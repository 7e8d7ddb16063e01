import '../bots/modules/choam-treachery.js';
import '../components/packs/choam-treachery/index.js';
import '../engine/modules/choam-treachery/index.js';
