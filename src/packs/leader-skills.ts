import '../engine/modules/leader-skills/index.js';
import '../bots/modules/leader-skills.js';
