import type { Rules } from '../../../engine/powers/power.js';
import { battles } from './battles.js';
import { lowWorlds } from './low-worlds.js';
import { occupation } from './occupation.js';
import { routes } from './routes.js';
import { caladan } from './worlds/caladan.js';
import { giediPrime } from './worlds/giedi-prime.js';
import { junction } from './worlds/junction.js';
import { kaitain } from './worlds/kaitain.js';
import { salusaSecundus } from './worlds/salusa-secundus.js';
import { southernHemisphere } from './worlds/southern-hemisphere.js';
import { wallachIx } from './worlds/wallach-ix.js';

/** The classic factions'. An expansion's faction brings its own, in its `with-homeworlds.ts`. */
const worlds = [caladan, wallachIx, kaitain, salusaSecundus, southernHemisphere, junction, giediPrime];

export const rules: Rules = {
  routes: [routes],
  worlds: [lowWorlds, battles, occupation, ...worlds],
};
