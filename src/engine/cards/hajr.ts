import { locationsHeld } from '../board/presence.js';
import type { Power } from '../powers/power.js';
import { shippingOf } from '../shipment/shipping.js';
import { defineCardPlay } from './card-play.js';

const CARD = 'hajr';

const play = defineCardPlay({
  card: CARD,
  kind: 'hajr',
  rule: 'card.hajr',
  topic: 'your chance to play Hajr after a move',
  words: { title: 'Play Hajr?', help: 'It gives you one more move this turn, with the same forces or others.' },
  concerns: (table, seat) => table.shipping?.seat === seat && locationsHeld(table, seat).length > 0,
  resolve(state) {
    shippingOf(state).movesLeft++;
  },
});

export const hajr: Power = { standing: [play], windows: { moved: play } };
