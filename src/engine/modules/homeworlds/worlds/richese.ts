import { worldAt } from '../../../board/worlds.js';
import { isMarked } from '../../../marks.js';
import { defineWorld, isHigh, occupierOf } from '../../../board/world-faces.js';
import { halving } from '../halving.js';

const ID = 'richese';
const prices = halving(ID, 'card', (table) =>
  isMarked(table, 'cache-sale', worldAt(ID).native) ? occupierOf(table, ID) : null,
);

defineWorld({
  id: ID,
  high: 'Richese may ship forces openly beside its own No-Field token.',
  low: 'A No-Field token cannot be moved.',
  occupied: 'The occupier picks the cache card for auction, and gets half of what Richese receives for it.',
  modifiers: {
    ...prices.modifiers,
    shipsBesideToken: (ships, known, { seat }) => ships || (seat === worldAt(ID).native && isHigh(known, ID)),
    hasAdvantage: (has, known, { advantage }) => has && (advantage !== 'richese.no-field.move' || isHigh(known, ID)),
    userOf: (seat, known, { advantage }) => (advantage === 'richese.cache.offer' && occupierOf(known, ID)) || seat,
  },
  reactions: prices.reactions,
});
