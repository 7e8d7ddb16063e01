import { locationsHeld } from '../board/presence.js';
import type { Power } from '../powers/power.js';
import { warnedIf } from '../prompts/question.js';
import { nothing } from '../prompts/schemas.js';
import { movableFrom } from '../shipment/move.js';
import { shippingOf } from '../shipment/shipping.js';
import { defineWords } from '../words/catalogue.js';
import { defineCard, defineCardPlay } from './card-play.js';

const CARD = defineCard({ name: 'Hajr', about: 'Make a second move in your turn.', count: 1 });

const words = defineWords('hajr', { stuck: ['play.futile', 'None of your forces can move.'] });

const play = defineCardPlay({
  card: CARD,
  kind: 'hajr',
  rule: 'card.hajr',
  topic: 'your chance to play Hajr after a move',
  words: { title: 'Play Hajr?', help: 'It gives you one more move this turn, with the same forces or others.' },
  schema: nothing,
  concerns: (table, seat) => table.shipping?.seat === seat && locationsHeld(table, seat).length > 0,
  *fields() {},
  quote: (known, seat) =>
    warnedIf(shippingOf(known).shipped && movableFrom(known, seat).length === 0, words.say('stuck')),
  resolve(state) {
    shippingOf(state).movesLeft++;
  },
});

export const hajr: Power = { standing: [play], windows: { moved: play } };
