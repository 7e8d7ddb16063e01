import { inAdvanced, type Rules } from '../../../engine/powers/power.js';
import { placing } from './ambassadors/placing.js';
import { supply } from './ambassadors/supply.js';
import { triggering } from './ambassadors/trigger.js';
import { jointBattle } from './joint-battle.js';
import { jointHarvest } from './joint-harvest.js';
import { karamaGap } from './karama-gap.js';
import { occupy } from './occupy.js';
import { revival } from './revival.js';
import { loyalty, start } from './start.js';

export const rules: Rules = {
  // Ecaz places before the Bene Gesserit.
  tokens: [start],
  factions: [
    supply,
    placing,
    triggering,
    occupy,
    jointHarvest,
    jointBattle,
    revival,
    ...inAdvanced(loyalty, karamaGap),
  ],
};
