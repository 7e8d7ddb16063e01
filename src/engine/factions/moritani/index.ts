import { registerPowers } from '../../powers/power.js';
import { advantagesOf } from '../advantages.js';
import { duke } from '../duke/duke.js';
import { allyCard } from './ally-card.js';
import { assassinate, newTraitors } from './assassinate.js';
import { hireDuke } from './hire-duke.js';
import { karamaCards } from './karama-cards.js';
import { start } from './start.js';
import { MORITANI } from './store.js';
import { aftermath } from './terror/atomics.js';
import { extortion } from './terror/extortion.js';
import { placing } from './terror/placing.js';
import { tokens } from './terror/tokens.js';
import { triggering } from './terror/trigger.js';
import './world.js';

registerPowers('moritani', {
  tokens: [duke, newTraitors],
  factions: advantagesOf(MORITANI, {
    basic: [start, tokens, placing, triggering, extortion, hireDuke, allyCard],
    advanced: [assassinate, karamaCards],
  }),
  // The Aftermath closes what a world would open.
  deals: [aftermath],
});
