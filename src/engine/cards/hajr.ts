import { locationsHeld } from '../board/presence.js';
import type { Power } from '../powers/power.js';
import { ACCEPTED } from '../prompts/question.js';
import { nothing } from '../prompts/schemas.js';
import { shippingOf } from '../shipment/shipping.js';
import { defineCard, defineCardPlay } from './card-play.js';

const CARD = defineCard({ name: 'Hajr', about: 'Make a second move in your turn.', count: 1 });

const play = defineCardPlay({
  card: CARD,
  kind: 'hajr',
  rule: 'card.hajr',
  topic: 'your chance to play Hajr after a move',
  words: { title: 'Play Hajr?', help: 'It gives you one more move this turn, with the same forces or others.' },
  schema: nothing,
  concerns: (table, seat) => table.shipping?.seat === seat && locationsHeld(table, seat).length > 0,
  *fields() {},
  quote: () => ACCEPTED,
  resolve(state) {
    shippingOf(state).movesLeft++;
  },
});

export const hajr: Power = { standing: [play], windows: { moved: play } };
