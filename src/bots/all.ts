// For code that cannot wait for a fetch: every level, and the rules and tactics of every pack.
import '../engine/factions/choam/index.js';
import '../engine/factions/ixians/index.js';
import '../engine/factions/richese/index.js';
import '../engine/factions/tleilaxu/index.js';
import '../engine/modules/choam-treachery/index.js';
import '../engine/modules/homeworlds/index.js';
import '../engine/modules/ix-treachery/index.js';
import '../engine/modules/leader-skills/index.js';
import '../engine/modules/stronghold-cards/index.js';
import '../engine/modules/tech-tokens/index.js';
import './expert/index.js';
import './medium/index.js';
import './modules/choam-treachery.js';
import './modules/choam.js';
import './modules/homeworlds.js';
import './modules/ix-treachery.js';
import './modules/ixians.js';
import './modules/leader-skills.js';
import './modules/richese.js';
import './modules/stronghold-cards.js';
import './modules/tech-tokens.js';
import './modules/tleilaxu.js';
import './simple.js';

export * from './bot.js';
