// For code that cannot wait for a fetch: every level, and the rules and tactics of every pack.
import '../engine/modules/homeworlds/index.js';
import '../engine/modules/leader-skills/index.js';
import './expert/index.js';
import './medium/index.js';
import './modules/homeworlds.js';
import './modules/leader-skills.js';
import './simple.js';

export * from './bot.js';
