import { worldCards } from '../../board/world-faces.js';
import { registerPowers } from '../../powers/power.js';
import { battles } from './battles.js';
import { lowWorlds } from './low-worlds.js';
import { occupation } from './occupation.js';
import { routes } from './routes.js';
import './worlds/caladan.js';
import './worlds/giedi-prime.js';
import './worlds/ix.js';
import './worlds/junction.js';
import './worlds/kaitain.js';
import './worlds/richese.js';
import './worlds/salusa-secundus.js';
import './worlds/southern-hemisphere.js';
import './worlds/tleilax.js';
import './worlds/tupile.js';
import './worlds/wallach-ix.js';

registerPowers('homeworlds', {
  routes: [routes],
  // Ecaz and Moritani bring their own, and may arrive after this pack.
  get worlds() {
    return [lowWorlds, battles, occupation, ...worldCards()];
  },
});
