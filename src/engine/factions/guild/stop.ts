import { isLocation } from '../../board/map.js';
import { hasWorlds } from '../../board/worlds.js';
import { defineSpecialPower } from '../../cards/card-play.js';
import { takeBack } from '../../cards/hand.js';
import { frameOf, raise } from '../../interrupts/stack.js';
import type { Power } from '../../powers/power.js';
import { concerns } from '../../prompts/open.js';
import { declaredFacts, dropShipment, endShipment } from '../../shipment/ship.js';
import { shippingOf } from '../../shipment/shipping.js';
import type { State } from '../../state.js';
import { defineWords } from '../../words/catalogue.js';

const words = defineWords('guild-stop', {
  declared: ['guild.karama', '{seat} is about to ship {forces} to {to} for {amount} spice.'],
  effect: [
    'guild.karama-effect',
    'Stopped, the forces stay where they are, nobody pays, and {seat} can only move this turn.',
  ],
  stopped: ['guild.karama-effect', 'The Guild stopped the shipment of {seat}.', 'personal'],
  refunded: [
    'guild.karama-effect',
    '{card} went back to the hand of {seat}, since it had bought nothing.',
    'recovered',
  ],
});

const play = defineSpecialPower('guild', {
  kind: 'guild-stop',
  rule: 'guild.karama',
  topic: 'your chance to stop a shipment',
  words: {
    title: 'Stop the {other} shipment?',
    help: 'Once a game, with a Karama.',
    'reply.play': 'Stop it',
    'reply.pass': 'Allow it',
  },
  facts: (known) => ({ other: shippingOf(known).seat }),
  notes: (known) => [words.say('declared', declaredFacts(known)), words.say('effect', declaredFacts(known))],
  resolve(state) {
    frameOf(state, 'guildStop').stopped = true;
  },
});

export function stopShipment(state: State): void {
  const shipping = shippingOf(state);
  const { karamaRate } = shipping;
  words.log(state, 'stopped', { seat: dropShipment(state), other: 'guild' });
  endShipment(state);
  if (karamaRate && takeBack(state, karamaRate.seat, karamaRate.card)) words.log(state, 'refunded', karamaRate);
}

export const stop: Power = {
  reactions: {
    shipmentDeclared(state, { route }) {
      const toWorld = hasWorlds(state.options) && !isLocation(shippingOf(state).shipment!.to);
      if (!route.rate && (route.offPlanet || toWorld) && concerns(state, play, 'guild', {}))
        raise(state, 'guildStop', { questions: [play.kind], about: {}, stopped: false });
    },
  },
};
