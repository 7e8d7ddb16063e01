import '../bots/modules/tleilaxu.js';
import '../components/packs/tleilaxu/index.js';
import '../engine/factions/tleilaxu/index.js';
