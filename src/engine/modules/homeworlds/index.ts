import { broughtWorlds } from '../../board/world-faces.js';
import { registerPowers } from '../../powers/power.js';
import { battles } from './battles.js';
import { lowWorlds } from './low-worlds.js';
import { occupation } from './occupation.js';
import { routes } from './routes.js';
import { caladan } from './worlds/caladan.js';
import { giediPrime } from './worlds/giedi-prime.js';
import { ix } from './worlds/ix.js';
import { junction } from './worlds/junction.js';
import { kaitain } from './worlds/kaitain.js';
import { richese } from './worlds/richese.js';
import { salusaSecundus } from './worlds/salusa-secundus.js';
import { southernHemisphere } from './worlds/southern-hemisphere.js';
import { tleilax } from './worlds/tleilax.js';
import { tupile } from './worlds/tupile.js';
import { wallachIx } from './worlds/wallach-ix.js';

const worlds = [
  caladan,
  wallachIx,
  kaitain,
  salusaSecundus,
  southernHemisphere,
  junction,
  giediPrime,
  ix,
  tleilax,
  tupile,
  richese,
];

registerPowers('homeworlds', {
  routes: [routes],
  get worlds() {
    return [lowWorlds, battles, occupation, ...worlds, ...broughtWorlds()];
  },
});
