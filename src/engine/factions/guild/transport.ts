// The Guild's own routes and its half price, both shared with its ally.
import { isLocation, territoryOf } from '../../board/map.js';
import { hasWorlds, isHome, isWorld } from '../../board/worlds.js';
import { type FactionId, RESERVES } from '../../ids.js';
import { declare, defineAdvantage, isCancelled } from '../../interrupts/advantage.js';
import type { Route } from '../../powers/modifiers.js';
import type { Power } from '../../powers/power.js';
import { allyOf } from '../../seating.js';
import { declaredFare } from '../../shipment/ship.js';
import type { Table } from '../../state.js';
import { defineWords } from '../../words/catalogue.js';

const words = defineWords('guild', {
  'half-price': ['guild.half-price', 'The Guild pays half, rounded up.'],
  'ally-rate': ['guild.ally-rate', 'The Guild’s ally pays half, rounded up.'],
  'cross-ship': ['guild.cross-ship', 'A cross-shipment, priced like a shipment to that place.'],
  return: ['guild.return', 'A return to reserves.'],
  invade: ['homeworld.guild-transport.invade', 'Guild transport to a foreign world.'],
  'ally-return': ['guild.ally-cross-ship', 'The Guild’s ally may cross-ship, but not return forces to reserves.'],
  'same-territory': ['guild.cross-ship', 'A cross-shipment goes to another territory.'],
  'route-cancelled': ['karama.guild-route', 'A Karama has closed the Guild’s routes for this shipment.'],
});

const ownRoute = defineAdvantage({
  id: 'karama.guild-route',
  tone: 'routine',
  lasts: 'shipping',
  words: {
    name: 'the Guild’s own routes',
    declared: '{other} chose one of the Guild’s own routes.',
    cancelling: 'Cancelled, they cannot cross-ship or return to reserves this turn. They may still ship from reserves.',
  },
});

const halfPrice = defineAdvantage({
  id: 'karama.guild-rate',
  tone: 'routine',
  lasts: 'shipping',
  words: {
    name: 'the Guild’s half price',
    declared: '{other} claimed half price: {amount} spice, not {limit}.',
    cancelling: 'Cancelled, the shipment is withdrawn, and any other this turn costs the full price.',
  },
});

const shipsWithGuild = (table: Table, seat: FactionId): boolean => seat === 'guild' || allyOf(table, seat) === 'guild';

const routeFor = (note: 'cross-ship' | 'return' | 'invade'): Route => ({
  ok: true,
  note: words.say(note),
  advantage: ownRoute,
});

export const transport: Power = {
  modifiers: {
    // The printed route comes first, so this also carries allied Fremen beyond their own range (guild.ally-fremen).
    shipmentRoute(route, known, { seat, from, to }) {
      const goesHome = isHome(known.options, seat, to);
      if (route.ok || !shipsWithGuild(known, seat) || (from === RESERVES && goesHome)) return route;
      // The alliance opens no route to or from a world.
      if (seat !== 'guild' && hasWorlds(known.options) && (isWorld(from) || !isLocation(to))) return route;
      if (isCancelled(known, ownRoute, 'guild')) return words.refuse('route-cancelled');
      if (!isLocation(to))
        return seat === 'guild' ? routeFor(goesHome ? 'return' : 'invade') : words.refuse('ally-return');
      return territoryOf(to) === from ? words.refuse('same-territory') : routeFor('cross-ship');
    },
    halfPrice(reason, known, { seat, to }) {
      if (!shipsWithGuild(known, seat) || isCancelled(known, halfPrice, 'guild')) return reason;
      return seat === 'guild' ? words.say('half-price') : isLocation(to) ? words.say('ally-rate') : reason;
    },
  },
  reactions: {
    routeDue(state, { seat, route }) {
      if (route.advantage === ownRoute) declare(state, ownRoute, 'guild', { other: seat });
    },
    rateDue(state, { seat, route }) {
      const fare = declaredFare(state);
      if (!fare.ok || route.rate || fare.atKaramaRate || fare.price === fare.fullPrice) return;
      declare(state, halfPrice, 'guild', { other: seat, amount: fare.price, limit: fare.fullPrice });
    },
  },
};
