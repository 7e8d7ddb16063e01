import { inAdvanced, type Rules } from '../../../engine/powers/power.js';
import { allyReplace } from './ally-replace.js';
import { cyborgMove, cyborgs } from './cyborgs.js';
import { exchange } from './exchange.js';
import { inspection } from './inspection.js';
import { startCard } from './start-card.js';
import { stronghold } from './stronghold.js';
import { karamaVoyage, voyage } from './voyage.js';
import { technology } from './technology.js';

export const rules: Rules = {
  factions: [
    startCard,
    inspection,
    allyReplace,
    cyborgs,
    cyborgMove,
    exchange,
    stronghold,
    voyage,
    ...inAdvanced(technology, karamaVoyage),
  ],
};
