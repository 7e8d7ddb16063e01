// The powers of the classic game, which need no pack.
import { fixedPlans } from '../battle/strength.js';
import { familyAtomics } from '../cards/family-atomics.js';
import { hajr } from '../cards/hajr.js';
import { tleilaxuGhola } from '../cards/tleilaxu-ghola.js';
import { weatherControl } from '../cards/weather-control.js';
import { atreides } from '../factions/atreides/index.js';
import { answeringAfresh } from '../factions/atreides/prescience.js';
import { beneGesserit, escort } from '../factions/bene-gesserit/index.js';
import { emperor } from '../factions/emperor/index.js';
import { fremen } from '../factions/fremen/index.js';
import { guild } from '../factions/guild/index.js';
import { harkonnen } from '../factions/harkonnen/index.js';
import { preferences } from '../prompts/preferences.js';
import { karamaRate } from '../shipment/karama-rate.js';
import { bribes } from '../spice/bribe.js';
import { pledges } from '../spice/pledge.js';
import { truthtrance } from '../truthtrance/truthtrance.js';
import { registerPowers } from './power.js';

registerPowers('classic', {
  cards: [weatherControl, familyAtomics, hajr, tleilaxuGhola, truthtrance, karamaRate],
  // The Fremen come before the Guild, which widens their route, and the Bene Gesserit, who place after them.
  factions: [...atreides, ...emperor, ...fremen, ...guild, ...harkonnen, ...beneGesserit],
  deals: [...escort, answeringAfresh, fixedPlans, pledges, bribes, preferences],
});
