// Every level, and the tactics of every module.
import './expert/index.js';
import './modules/homeworlds.js';
import './modules/leader-skills.js';

export * from './bot.js';
