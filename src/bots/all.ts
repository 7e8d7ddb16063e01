// For code that cannot wait for a fetch: every level, and the rules and tactics of every pack.
import '../engine/factions/ixians/index.js';
import '../engine/factions/tleilaxu/index.js';
import '../engine/modules/homeworlds/index.js';
import '../engine/modules/ix-treachery/index.js';
import '../engine/modules/leader-skills/index.js';
import '../engine/modules/tech-tokens/index.js';
import './expert/index.js';
import './medium/index.js';
import './modules/homeworlds.js';
import './modules/ix-treachery.js';
import './modules/ixians.js';
import './modules/leader-skills.js';
import './modules/tech-tokens.js';
import './modules/tleilaxu.js';
import './simple.js';

export * from './bot.js';
