import { worldAt } from '../../../board/worlds.js';
import { isMarked } from '../../../marks.js';
import { defineWorld, isHigh, occupierOf } from '../../../board/world-faces.js';
import { halveIncome } from '../sharing.js';

const ID = 'richese';

defineWorld({
  id: ID,
  high: 'Richese may ship forces openly beside its own No-Field token.',
  low: 'A No-Field token cannot be moved.',
  occupied: 'The occupier picks the cache card for auction, and gets half of what Richese receives for it.',
  modifiers: {
    shipsBesideToken: (ships, known, { seat }) => ships || (seat === worldAt(ID).native && isHigh(known, ID)),
    hasAdvantage: (has, known, { advantage }) => has && (advantage !== 'richese.no-field.move' || isHigh(known, ID)),
    userOf: (seat, known, { advantage }) => (advantage === 'richese.cache.offer' && occupierOf(known, ID)) || seat,
  },
  reactions: {
    paymentReleasing(state) {
      if (occupierOf(state, ID) && isMarked(state, 'cache-sale', worldAt(ID).native)) halveIncome(state, ID, 'card');
    },
  },
});
