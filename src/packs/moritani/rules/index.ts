import { inAdvanced, type Rules } from '../../../engine/powers/power.js';
import { allyCard } from './ally-card.js';
import { assassinate, newTraitors } from './assassinate.js';
import { hireDuke } from './hire-duke.js';
import { karamaCards } from './karama-cards.js';
import { start } from './start.js';
import { aftermath } from './terror/atomics.js';
import { extortion } from './terror/extortion.js';
import { placing } from './terror/placing.js';
import { tokens } from './terror/tokens.js';
import { triggering } from './terror/trigger.js';

export const rules: Rules = {
  tokens: [newTraitors],
  factions: [
    start,
    tokens,
    placing,
    triggering,
    extortion,
    hireDuke,
    allyCard,
    ...inAdvanced(assassinate, karamaCards),
  ],
  // The Aftermath closes what a world would open.
  deals: [aftermath],
};
