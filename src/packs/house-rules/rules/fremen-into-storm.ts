import { sizeOf } from '../../../engine/board/groups.js';
import { halveLosses } from '../../../engine/factions/fremen/storm.js';
import { declare, isCancelled } from '../../../engine/interrupts/advantage.js';
import type { HouseRule } from '../../../engine/packs/house-rules.js';
import { stormOnWay } from '../../../engine/shipment/reach.js';
import { shippingOf } from '../../../engine/shipment/shipping.js';
import { houseWords } from './words.js';

const rule = {
  id: 'fremen-into-storm',
  name: 'Fremen into the storm',
  blurb: 'The Fremen may move into and through the storm, at their storm losses.',
  replaces: ['storm.blocks', 'movement.path', 'fremen.storm-shipment'],
  faction: 'fremen',
} satisfies HouseRule;

const words = houseWords(rule, { braved: 'This move meets the storm, which takes half of the forces, rounded up.' });

export const fremenIntoStorm: HouseRule = {
  ...rule,
  modifiers: {
    bravesStorm: (why, known, { seat }) =>
      seat === rule.faction && !isCancelled(known, halveLosses, seat) ? words.say('braved') : why,
    // The Basic game has no half losses of its own.
    stormLosses: (losses, known, { seat, group }) =>
      seat === rule.faction && known.shipping?.move ? Math.ceil(sizeOf(group) / 2) : losses,
  },
  reactions: {
    moveDeclared(state, { seat }) {
      if (stormOnWay(state, seat, shippingOf(state).move!)) declare(state, halveLosses, seat);
    },
  },
};
