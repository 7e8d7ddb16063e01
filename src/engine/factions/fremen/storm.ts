// The storm deck, and the Fremen's ways with the storm.
import { sizeOf } from '../../board/groups.js';
import { groupAt, isInStorm } from '../../board/presence.js';
import { declare, defineAdvantage, isCancelled } from '../../interrupts/advantage.js';
import type { Power } from '../../powers/power.js';
import { shippingOf } from '../../shipment/shipping.js';
import { stormDeck } from '../../storm/deck.js';
import { isExposed } from '../../storm/storm.js';
import { defineWords } from '../../words/catalogue.js';

const words = defineWords('storm-deck', {
  revealed: ['storm.deck', 'The storm card showed {count}.'],
  seen: ['fremen.storm-foresight', '{You} saw the next storm card: {count}.'],
});

const seeStormCard = defineAdvantage({
  id: 'karama.storm-foresight',
  tone: 'routine',
  words: {
    name: 'the look at the storm card',
    declared: '{seat} asked to see the next storm card.',
    cancelling: 'Cancelled, they do not see it. It still moves the storm.',
  },
  use(state, { seat }) {
    const count = state.hidden.stormCard!;
    state.secrets[seat].seen.stormCard = count;
    words.log(state, 'seen', { seat, count }, [seat]);
  },
});

export const halveLosses = defineAdvantage({
  id: 'karama.storm-losses',
  // For a storm's move this is the whole phase, and for a shipment the Fremen's one turn in it.
  lasts: 'phase',
  words: {
    name: 'half losses in the storm',
    declared: '{seat} claimed half losses in the storm.',
    cancelling: 'Cancelled, the storm kills them all, and they cannot ship into it.',
  },
});

export const deck = stormDeck(words);

export const storm: Power = {
  modifiers: {
    stormLosses: (losses, known, { seat }) =>
      seat === 'fremen' && !isCancelled(known, halveLosses, seat) ? Math.ceil(losses / 2) : losses,
    shipmentRoute: (route, known, { seat }) =>
      seat === 'fremen' && route.ok && route.free && !isCancelled(known, halveLosses, seat)
        ? { ...route, intoStorm: true }
        : route,
  },
  reactions: {
    stormDue(state, { locations }) {
      // Half of one is one, so a lone force makes no difference.
      if (locations.some((location) => isExposed(state, location) && sizeOf(groupAt(state, 'fremen', location)) > 1)) {
        declare(state, halveLosses, 'fremen');
      }
    },
    routeDue(state, { seat, route }) {
      const { to } = shippingOf(state).shipment!;
      if (route.intoStorm && isInStorm(state, to)) declare(state, halveLosses, seat);
    },
    phaseEnding(state, { phase }) {
      if (phase === 'storm' && state.turn < state.options.lastTurn) declare(state, seeStormCard, 'fremen');
    },
  },
};
