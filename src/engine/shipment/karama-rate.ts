import * as v from 'valibot';
import { sizeOf } from '../board/groups.js';
import { POLAR_SINK } from '../board/map.js';
import { reservesOf } from '../board/presence.js';
import { hasWorlds } from '../board/worlds.js';
import { holdsCards } from '../cards/hand.js';
import { RESERVES } from '../ids.js';
import { karamaField, playKarama, quoteKarama, spareKaramas } from '../interrupts/karama.js';
import { isAnyTime } from '../interrupts/stack.js';
import { modified, type Power } from '../powers/power.js';
import { defineQuestion, field, warnedIf } from '../prompts/question.js';
import { defineWords } from '../words/catalogue.js';
import { routeOf, shipmentSources } from './quote.js';
import { shippingOf } from './shipping.js';

const words = defineWords('karama-rate', {
  needless: ['karama.shipment-limits', '{other} ships at half price already, and no price is halved twice.'],
});

const buyRate = defineQuestion({
  kind: 'karama-rate',
  rule: 'karama.shipment',
  words: {
    title: 'Buy the Guild’s rate for {other}',
    help: 'Their shipment from off-planet this turn costs half, and the spice goes to the bank.',
    card: 'Play',
  },
  schema: v.strictObject({ card: karamaField }),
  occasion: (table) => `${table.turn}-${shippingOf(table).seat}`,
  concerns(table, seat) {
    const { shipping } = table;
    return (
      shipping !== null &&
      !shipping.shipped &&
      !shipping.shipment &&
      !shipping.karamaRate &&
      holdsCards(table, seat) &&
      isAnyTime(table)
    );
  },
  isOpen(known, seat) {
    if (spareKaramas(known, seat).length === 0) return false;
    const shipper = shippingOf(known).seat;
    if (hasWorlds(known.options)) return shipmentSources(known, shipper).length > 0;
    const route = routeOf(known, shipper, RESERVES, POLAR_SINK);
    return route.ok && route.offPlanet === true && sizeOf(reservesOf(known, shipper)) > 0;
  },
  facts: (known) => ({ other: shippingOf(known).seat }),
  fields: (known, seat) => field.choice('card', 'card', spareKaramas(known, seat)),
  quote(known, seat, { card }) {
    const [terms, other] = [quoteKarama(known, seat, card), shippingOf(known).seat];
    const isHalved = modified(known, 'halfPrice', null, { seat: other, to: POLAR_SINK }) !== null;
    return terms.ok ? { ...terms, ...warnedIf(isHalved, words.say('needless', { other })) } : terms;
  },
  apply: (state, seat, { card }) => playKarama(state, seat, card, { to: 'halve-shipment' }),
});

export const karamaRate: Power = { standing: [buyRate] };
