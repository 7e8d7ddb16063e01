import { registerPowers } from '../../powers/power.js';
import { advantagesOf } from '../advantages.js';
import { allyReplace } from './ally-replace.js';
import { cyborgMove, cyborgs } from './cyborgs.js';
import { exchange } from './exchange.js';
import { inspection } from './inspection.js';
import { startCard } from './start-card.js';
import { stronghold } from './stronghold.js';
import { karamaVoyage, voyage } from './voyage.js';
import { technology } from './technology.js';

registerPowers('ixians', {
  factions: advantagesOf('ixians', {
    basic: [startCard, inspection, allyReplace, cyborgs, cyborgMove, exchange, stronghold, voyage],
    advanced: [technology, karamaVoyage],
  }),
});
