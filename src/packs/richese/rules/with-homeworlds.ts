import { worldAt } from '../../../engine/board/worlds.js';
import { isMarked } from '../../../engine/marks.js';
import type { Rules } from '../../../engine/powers/power.js';
import { defineWorld, isHigh, occupierOf } from '../../homeworlds/rules/faces.js';
import { halving } from '../../homeworlds/rules/halving.js';
import { BESIDE_TOKEN } from './no-field-shipment.js';
import { RICHESE } from './store.js';

const ID = 'richese';
const prices = halving(ID, 'card', (table) =>
  isMarked(table, 'cache-sale', worldAt(ID).native) ? occupierOf(table, ID) : null,
);

const world = defineWorld({
  id: ID,
  high: 'Richese may ship forces openly beside its own No-Field token.',
  low: 'A No-Field token cannot be moved.',
  occupied: 'The occupier picks the cache card for auction, and gets half of what Richese receives for it.',
  modifiers: {
    ...prices.modifiers,
    hasAdvantage(has, known, { advantage, other }) {
      if (advantage === BESIDE_TOKEN) return other === RICHESE && isHigh(known, ID);
      return has && (advantage !== 'richese.no-field.move' || isHigh(known, ID));
    },
    userOf: (seat, known, { advantage }) => (advantage === 'richese.cache.offer' && occupierOf(known, ID)) || seat,
  },
  reactions: prices.reactions,
});

export const rules: Rules = { worlds: [world] };
