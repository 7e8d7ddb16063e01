import { originOf, sourceOf } from '../../../../engine/board/arrival.js';
import { countOf, sizeOf } from '../../../../engine/board/groups.js';
import { POLAR_SINK } from '../../../../engine/board/map.js';
import { reservesOf } from '../../../../engine/board/presence.js';
import { RESERVES } from '../../../../engine/ids.js';
import { isMarked, mark } from '../../../../engine/marks.js';
import { warnedIfPenniless } from '../../../../engine/prompts/futile.js';
import { warnedIf } from '../../../../engine/prompts/question.js';
import { routeOf } from '../../../../engine/shipment/quote.js';
import { isDueToShip } from '../../../../engine/shipment/ship.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineNexusCard, defineNexusPlay } from '../play.js';

const SECRET_ALLY = 'nexus-card.richese.secret-ally';
const MOST_CARRIED = 5;

const words = defineWords('nexus-richese', {
  fare: [SECRET_ALLY, 'By your Nexus card, up to 5 forces travel for the price of one.'],
  free: ['play.futile', 'Your reserves come to the board free already.'],
});

const stowAway = defineNexusPlay({
  rule: SECRET_ALLY,
  isAnyTime: true,
  words: {
    title: 'Ship 5 forces for the price of one?',
    help: 'It covers this turn’s shipment, of up to 5 forces from reserves.',
  },
  concerns: (table, seat) => isDueToShip(table, seat) && sizeOf(reservesOf(table, seat)) > 1,
  quote(known, seat) {
    const route = routeOf(known, seat, RESERVES, POLAR_SINK);
    return route.ok && route.free ? warnedIf(true, words.say('free')) : warnedIfPenniless(known, seat);
  },
  resolve: (state, seat) => mark(state, SECRET_ALLY, seat, 'shipping'),
});

export const richese = defineNexusCard(
  'richese',
  {
    betrayal: 'Discard a cache card that Richese wins, or send the price of a card that it sells to the bank.',
    cunning: 'Ship two No-Field tokens as one shipment, and reveal one of them.',
    'secret-ally': 'Ship up to 5 forces from reserves for the price of one.',
  },
  {
    standing: [stowAway],
    modifiers: {
      flatFare: (reason, known, { seat, order: { forces } }) =>
        isMarked(known, SECRET_ALLY, seat) &&
        originOf(known, seat, sourceOf(forces)) === RESERVES &&
        countOf(forces) <= MOST_CARRIED
          ? words.say('fare')
          : reason,
    },
  },
);
