import { isLocation, territoryOf } from '../../../../engine/board/map.js';
import { locationsHeld } from '../../../../engine/board/presence.js';
import { isHome, isWorld } from '../../../../engine/board/worlds.js';
import { type FactionId, RESERVES } from '../../../../engine/ids.js';
import { defineEffect } from '../../../../engine/interrupts/effect.js';
import { isAnyoneConcerned, openWindow } from '../../../../engine/interrupts/stack.js';
import { isMarked, mark } from '../../../../engine/marks.js';
import { warnedIfPenniless } from '../../../../engine/prompts/futile.js';
import { shipmentSources } from '../../../../engine/shipment/quote.js';
import { declaredFacts, isDueToShip, isStillGood } from '../../../../engine/shipment/ship.js';
import { shippingOf } from '../../../../engine/shipment/shipping.js';
import { isSeated, publicly, type Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineNexusCard, defineNexusPlay, isSubject } from '../play.js';
import { mayHold, store } from '../store.js';

const GUILD = 'guild';
const SECRET_ALLY = 'nexus-card.guild.secret-ally';
const MOVED = 'has-moved';

const words = defineWords('nexus-guild', {
  declared: ['nexus-card.guild.betrayal.deferred', '{seat} is about to ship {forces} to {to} for {amount} spice.'],
  route: [SECRET_ALLY, 'The Guild’s routes, by your Nexus card.'],
  rate: [SECRET_ALLY, 'Half price by your Nexus card, rounded up.'],
});

const takeFare = defineNexusPlay({
  rule: 'nexus-card.guild.betrayal',
  words: {
    title: 'Take the fare for this shipment?',
    help: 'All of it goes to you, and none to the Guild or the bank.',
  },
  notes: (known) => [words.say('declared', declaredFacts(known))],
  resolve(state, seat) {
    store.table(state).fareTo = seat;
  },
});

// An effect, so that it waits for any Karama against the price.
const offerFare = defineEffect('nexus-card.guild.betrayal.deferred', (state) => {
  if (isStillGood(state)) openWindow(state, [takeFare]);
});

const shipAgain = defineNexusPlay({
  rule: 'nexus-card.guild.cunning',
  words: { title: 'Make one more shipment?', help: 'It costs your usual price. No move follows it, except by Hajr.' },
  concerns: (table, seat, about) => isSubject(table, seat, about) && shipmentSources(publicly(table), seat).length > 0,
  quote: warnedIfPenniless,
  resolve(state, seat) {
    const shipping = shippingOf(state);
    shipping.shipped = false;
    // The turn's own move is over, even if it was passed up.
    if (!isMarked(state, MOVED, seat)) shipping.movesLeft--;
  },
});

const shipsAsGuild = (table: Table, seat: FactionId): boolean => isMarked(table, SECRET_ALLY, seat);

const hire = defineNexusPlay({
  rule: SECRET_ALLY,
  isAnyTime: true,
  words: {
    title: 'Ship as the Guild does?',
    help: 'This turn’s shipment costs half, and may also go between territories or back to reserves.',
  },
  concerns: isDueToShip,
  quote: warnedIfPenniless,
  resolve: (state, seat) => mark(state, SECRET_ALLY, seat, 'shipping'),
});

export const guild = defineNexusCard(
  GUILD,
  {
    betrayal: 'Take the whole fare of one shipment, even your own.',
    cunning: 'After your shipment and move, make one more shipment.',
    'secret-ally': 'Make one shipment as the Guild does: at half price, and from the board too.',
  },
  {
    standing: [hire],
    modifiers: {
      payee: (payee, known, { reason }) => (reason === 'shipment' && store.table(known).fareTo) || payee,
      awaitsOffer: (awaits, known, { seat }) =>
        awaits || (!isSeated(known, GUILD) && mayHold(known, seat, GUILD) && locationsHeld(known, seat).length > 0),
      shipmentRoute(route, known, { seat, from, to }) {
        if (route.ok || !shipsAsGuild(known, seat) || isWorld(from)) return route;
        const isOpen = isLocation(to) ? territoryOf(to) !== from : from !== RESERVES && isHome(known.options, seat, to);
        return isOpen ? { ok: true, note: words.say('route') } : route;
      },
      halfPrice: (reason, known, { seat }) => (shipsAsGuild(known, seat) ? words.say('rate') : reason),
    },
    reactions: {
      rateDue(state, { seat }) {
        if (shippingOf(state).shipment!.price > 0 && isAnyoneConcerned(state, takeFare)) offerFare(state, seat);
      },
      paymentHeld(state) {
        store.table(state).fareTo = null;
      },
      arrived(state, { seat, by }) {
        if (seat === GUILD && by === 'move') mark(state, MOVED, seat, 'shipping');
      },
      shippingEnding: (state, about) => openWindow(state, [shipAgain], about),
    },
  },
);
