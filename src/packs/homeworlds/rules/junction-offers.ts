// While Junction is high, the Guild can lend its routes to the player whose shipment is due.
import * as v from 'valibot';
import { isLocation, territoryOf } from '../../../engine/board/map.js';
import { locationsHeld, worldsHeld } from '../../../engine/board/presence.js';
import { OFFERS } from '../../../engine/prompts/preferences.js';
import { isHigh } from './faces.js';
import { allWorlds, isOffPlanet } from '../../../engine/board/worlds.js';
import { type FactionId, type Place, RESERVES } from '../../../engine/ids.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { isMarked, mark } from '../../../engine/marks.js';
import type { Route } from '../../../engine/powers/modifiers.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field } from '../../../engine/prompts/question.js';
import { shipmentSources } from '../../../engine/shipment/quote.js';
import {
  declareShipment,
  isDueToShip,
  quoteOrder,
  SHIPMENT_ENTRIES,
  SHIPMENT_WORDS,
  shipmentFields,
} from '../../../engine/shipment/ship.js';
import { shippingOf } from '../../../engine/shipment/shipping.js';
import { publicly, type Rate, type Table } from '../../../engine/state.js';
import { addTexts, defineWords, type Refused } from '../../../engine/words/catalogue.js';

const RATES = ['half', 'full'] as const;
const SKIPS = ['shipment', 'turn'] as const;
const OFFER_HELP =
  'They may then ship between any territories and worlds, as their one shipment. You are paid only what any shipment would pay you.';

addTexts('rate', { half: 'half price', full: 'full price' });

const words = defineWords('junction', {
  offered: ['homeworld.junction.offer', '{seat} offered {other} a Junction shipment at {term}.'],
  withdrawn: ['homeworld.junction.replace', '{seat} withdrew the offer to {other}.'],
  standing: ['homeworld.junction.public', 'Your offer stands at {term}.'],
  'nothing-to-withdraw': ['homeworld.junction.replace', 'There is no offer to withdraw.'],
  route: [
    'homeworld.junction.offer',
    'A Junction shipment: 1 spice a force to a world or a stronghold, 2 anywhere else.',
  ],
  'same-place': ['homeworld.junction.one-source', 'A Junction shipment goes to another territory or world.'],
  forfeit: [
    'homeworld.junction.forfeit-controls',
    'The half price bought for you with a Karama will end unused, and the Karama will not come back.',
  ],
  'must-forfeit': [
    'homeworld.junction.forfeit-ack',
    'To accept, you must say that you give up the half price bought with a Karama.',
  ],
});

const GUILD = 'guild';
const NO_MORE_OFFERS = 'no-more-offers';

const pause = defineQuestion({
  kind: 'junction-pause',
  rule: 'play.pause',
  words: {
    title: 'Offer {other} a Junction shipment',
    help: OFFER_HELP,
    skip: 'Go on',
    'skip.shipment': 'Let {other} ship',
    'skip.turn': 'No more offers this turn',
  },
  schema: v.strictObject({ skip: v.optional(v.picklist(SKIPS), 'shipment') }),
  concerns: (table, _, { other }) =>
    isHigh(table, 'junction') && shipmentSources(publicly(table), other!, 'full').length > 0,
  fields: () => field.choice('skip', 'option', SKIPS),
  apply(state, seat, { skip }) {
    if (skip === 'turn') mark(state, NO_MORE_OFFERS, seat, 'phase');
  },
});

export function isPausedForOffer({ stack }: Table): boolean {
  const frame = stack.at(-1);
  return frame?.kind === 'choice' && frame.question === pause.kind;
}

const offer = defineQuestion({
  kind: 'junction-offer',
  rule: 'homeworld.junction.offer',
  isEndless: true,
  words: {
    title: 'Offer {other} a Junction shipment',
    help: OFFER_HELP,
    rate: 'At',
    'rate.half': 'Half price',
    'rate.full': 'Full price',
    'rate.none': 'Withdraw the offer',
  },
  schema: v.strictObject({ rate: v.nullable(v.picklist(RATES)) }),
  occasion: (table) => `${table.turn}-${shippingOf(table).seat}`,
  concerns: (table, seat) =>
    seat === GUILD &&
    table.shipping !== null &&
    table.shipping.seat !== seat &&
    (isDueToShip(table, table.shipping.seat) || isPausedForOffer(table)) &&
    isHigh(table, 'junction'),
  facts: (known) => ({ other: shippingOf(known).seat }),
  notes: ({ shipping }) => (shipping?.offer ? [words.say('standing', { term: `rate/${shipping.offer.rate}` })] : []),
  fields: (known) => field.choice('rate', 'option', shippingOf(known).offer ? [...RATES, null] : RATES),
  quote: (known, _, { rate }) => (rate || shippingOf(known).offer ? ACCEPTED : words.refuse('nothing-to-withdraw')),
  apply(state, seat, { rate }) {
    const shipping = shippingOf(state);
    shipping.offer = rate && { rate, serial: ++state.serial };
    words.log(state, rate ? 'offered' : 'withdrawn', {
      seat,
      other: shipping.seat,
      ...(rate && { term: `rate/${rate}` }),
    });
  },
});

const rateOffered = (table: Table): Rate => shippingOf(table).offer!.rate;

const accept = defineQuestion({
  kind: 'junction-shipment',
  rule: 'homeworld.junction.uses-shipment',
  words: {
    title: 'Ship by Junction at {term}',
    help: 'The Guild lends you its routes between any territories and worlds. It is your one shipment, and you may still move.',
    forfeitPurchasedRate: 'Give up the purchased price',
    ...SHIPMENT_WORDS,
  },
  schema: v.strictObject({ ...SHIPMENT_ENTRIES, forfeitPurchasedRate: v.optional(v.boolean(), false) }),
  // homeworld.junction.forfeit-binding: a new offer, or a purchased price, is a new occasion.
  occasion: (table) => `${shippingOf(table).offer!.serial}${shippingOf(table).karamaRate ? '-purchased' : ''}`,
  concerns: (table, seat) => isDueToShip(table, seat) && shippingOf(table).offer !== null && isHigh(table, 'junction'),
  isOpen: (known, seat) => shipmentSources(known, seat, rateOffered(known)).length > 0,
  facts: (known) => ({ term: `rate/${rateOffered(known)}` }),
  notes: (known) => (shippingOf(known).karamaRate ? [words.say('forfeit')] : []),
  *fields(known, seat) {
    const rate = rateOffered(known);
    yield* shipmentFields(known, seat, yield* field.choice('from', 'place', shipmentSources(known, seat, rate)), rate);
    if (shippingOf(known).karamaRate) yield* field.flag('forfeitPurchasedRate');
  },
  quote(known, seat, answer) {
    const terms = quoteOrder(known, seat, { ...answer, rate: rateOffered(known) });
    return terms.ok && shippingOf(known).karamaRate && !answer.forfeitPurchasedRate
      ? words.refuse('must-forfeit')
      : terms;
  },
  apply(state, seat, answer) {
    // It answers the question that the turn was waiting on.
    state.asked = null;
    declareShipment(state, seat, { ...answer, rate: rateOffered(state) });
  },
});

function offeredRoute(seat: FactionId, from: Place, to: Place, rate: Rate): Route | Refused {
  if (from !== RESERVES && territoryOf(to) === from) return words.refuse('same-place');
  const route: Route = { ok: true, note: words.say('route'), rate };
  if (!isLocation(to)) return route;
  if (from === RESERVES)
    return allWorlds().some(({ native, isOnPlanet }) => isOnPlanet && native === seat)
      ? route
      : { ...route, offPlanet: true };
  return isOffPlanet(from) ? { ...route, fromAbroad: true } : route;
}

export const junctionOffers: Pick<Power, 'standing' | 'reactions' | 'modifiers'> = {
  standing: [offer, accept],
  reactions: {
    shippingBegun(state, { seat }) {
      const isWanted = state.players[GUILD].pauses.includes('offer') && !isMarked(state, NO_MORE_OFFERS, GUILD);
      if (isWanted && seat !== GUILD) askChoice(state, pause, GUILD, { other: seat });
    },
  },
  modifiers: {
    hasAdvantage: (has, _, { advantage, other }) => has || (advantage === OFFERS && other === GUILD),
    shipmentRoute: (route, _, { seat, from, to, rate }) => (rate ? offeredRoute(seat, from, to, rate) : route),
    awaitsOffer: (awaits, known, { seat }) =>
      awaits ||
      (seat !== GUILD &&
        isHigh(known, 'junction') &&
        locationsHeld(known, seat).length + worldsHeld(known, seat).length > 0),
  },
};
