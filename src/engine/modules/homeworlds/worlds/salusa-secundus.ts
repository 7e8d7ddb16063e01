import { defineWorld, isHigh, occupierOf } from '../../../board/world-faces.js';

const ID = 'salusa-secundus';

defineWorld({
  id: ID,
  high: 'Sardaukar fight at full strength without spice.',
  low: 'No Sardaukar can be revived free.',
  occupied: 'Sardaukar fight as ordinary forces everywhere.',
  modifiers: {
    worth: (worth, known, { seat }) =>
      seat === 'emperor' && isHigh(known, ID) ? { ...worth, elitesUnpaid: true } : worth,
    revivesElitesFree: (free, known, { seat }) => free && (seat !== 'emperor' || isHigh(known, ID)),
    hasAdvantage: (has, known, { advantage, other }) =>
      has && !(advantage === 'karama.elites' && other === 'emperor' && occupierOf(known, ID)),
  },
});
