import '../bots/modules/discoveries.js';
import '../components/packs/discoveries/index.js';
import '../engine/modules/discoveries/index.js';
