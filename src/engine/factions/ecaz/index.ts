import { registerPowers } from '../../powers/power.js';
import { advantagesOf } from '../advantages.js';
import { duke } from '../duke/duke.js';
import { placing } from './ambassadors/placing.js';
import { supply } from './ambassadors/supply.js';
import { triggering } from './ambassadors/trigger.js';
import { jointBattle } from './joint-battle.js';
import { jointHarvest } from './joint-harvest.js';
import { karamaGap } from './karama-gap.js';
import { occupy } from './occupy.js';
import { revival } from './revival.js';
import { loyalty, start } from './start.js';
import { ECAZ } from './store.js';
import './world.js';

registerPowers('ecaz', {
  // Ecaz places before the Bene Gesserit, and the Duke is back in view before any other power hears of him.
  tokens: [duke, start],
  factions: advantagesOf(ECAZ, {
    basic: [supply, placing, triggering, occupy, jointHarvest, jointBattle, revival],
    advanced: [loyalty, karamaGap],
  }),
});
