import { inAdvanced, type Rules } from '../../powers/power.js';
import { elitesOf } from '../elites.js';
import { allyRevival } from './ally-revival.js';
import { callWorm } from './call-worm.js';
import { freeSupport } from './free-support.js';
import { placeWorms } from './place-worms.js';
import { ride } from './ride.js';
import { start } from './start.js';
import { deck, storm } from './storm.js';
import { longerMove, travel } from './travel.js';
import { victory } from './victory.js';
import { wormSafety } from './worm-safety.js';

export const rules: Rules = {
  founders: [
    ...[start, travel, longerMove, wormSafety, ride, allyRevival, victory],
    ...inAdvanced(deck, storm, placeWorms, elitesOf('fremen'), freeSupport, callWorm),
  ],
};
