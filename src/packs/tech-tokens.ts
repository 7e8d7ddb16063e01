import '../bots/modules/tech-tokens.js';
import '../components/packs/tech-tokens/index.js';
import '../engine/modules/tech-tokens/index.js';
