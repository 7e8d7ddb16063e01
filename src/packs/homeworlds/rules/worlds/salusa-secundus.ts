import { FREE_ELITES } from '../../../../engine/revival/terms.js';
import { defineWorld, isHigh, occupierOf } from '../faces.js';

const ID = 'salusa-secundus';

export const salusaSecundus = defineWorld({
  id: ID,
  high: 'Sardaukar fight at full strength without spice.',
  low: 'No Sardaukar can be revived free.',
  occupied: 'Sardaukar fight as ordinary forces everywhere.',
  modifiers: {
    worth: (worth, known, { seat }) =>
      seat === 'emperor' && isHigh(known, ID) ? { ...worth, elitesUnpaid: true } : worth,
    hasAdvantage(has, known, { advantage, other }) {
      if (!has || other !== 'emperor') return has;
      return advantage === FREE_ELITES ? isHigh(known, ID) : !(advantage === 'karama.elites' && occupierOf(known, ID));
    },
  },
});
