import '../engine/modules/leader-skills/index.js';
import '../bots/modules/leader-skills.js';
import '../components/packs/leader-skills/index.js';
