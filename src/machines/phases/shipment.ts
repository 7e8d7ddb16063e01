import { openMoment } from '../../engine/interrupts/stack.js';
import { announce } from '../../engine/powers/power.js';
import { pauseBefore } from '../../engine/prompts/preferences.js';
import { askForMove, isMoveStillGood, move, settleMove, withdrawMove } from '../../engine/shipment/move.js';
import {
  announceArrival,
  announceShipment,
  askForShipment,
  isStillGood,
  settleShipment,
  ship,
  withdrawShipment,
} from '../../engine/shipment/ship.js';
import { endShipping, shippingOf, startShipping } from '../../engine/shipment/shipping.js';
import { callNextPlayer, isAnyoneLeft, playerUp } from '../../engine/turn.js';
import { type Exits, phaseChart, stage, type Test } from '../steps.js';

const nextPlayer: Exits = [['calling', isAnyoneLeft], 'closing'];

const isDeclared: Test = (state) => shippingOf(state).shipment !== null;

export const shipment = phaseChart('shipment', {
  description: 'Each player makes one shipment and then one move.',
  begins: nextPlayer,
  states: {
    calling: stage({
      description: 'The next player is called, unless another may step in.',
      does(state) {
        callNextPlayer(state);
        announce(state, 'shipperDue', {});
      },
      then: ['starting'],
    }),
    starting: stage({
      description: 'The player’s turn begins.',
      does(state) {
        startShipping(state, playerUp(state));
        pauseBefore(state, 'shipment', { other: playerUp(state) });
      },
      then: ['shipping'],
    }),
    shipping: stage({
      description: 'The player declares a shipment, or passes.',
      does: askForShipment,
      asks: ship,
      then: [['declared', isDeclared], 'moving'],
    }),
    declared: stage({
      description: 'Nothing is paid or moved yet, and the shipment can be stopped.',
      does: (state) => announceShipment(state, 'shipmentDeclared'),
      then: [['route', isDeclared], 'moving'],
    }),
    route: stage({
      description: 'A route that needs an advantage can be cancelled.',
      does: (state) => announceShipment(state, 'routeDue'),
      then: [['rate', isStillGood], 'withdrawn'],
    }),
    rate: stage({
      description: 'A price that needs an advantage can be cancelled.',
      does: (state) => announceShipment(state, 'rateDue'),
      then: [['landing', isStillGood], 'withdrawn'],
    }),
    withdrawn: stage({
      description: 'The shipment is withdrawn unpaid, and can be declared anew.',
      does: withdrawShipment,
      then: ['shipping'],
    }),
    landing: stage({
      description: 'The price is paid and the forces land.',
      does: settleShipment,
      then: ['inTransit'],
    }),
    inTransit: stage({
      description: 'Part of the price can still be diverted.',
      does: (state) => announce(state, 'paymentDue', {}),
      then: ['landed'],
    }),
    landed: stage({
      description: 'The price reaches its payee, and others react to the arrival.',
      does: announceArrival,
      then: ['moving'],
    }),
    moving: stage({
      description: 'The player declares a move, or passes.',
      does(state) {
        announce(state, 'forcesSettled', {});
        askForMove(state);
      },
      asks: move,
      then: [['moveDeclared', (state) => shippingOf(state).move !== null], 'parting'],
    }),
    moveDeclared: stage({
      description: 'A move that needs an advantage can be cancelled.',
      does: (state) => announce(state, 'moveDeclared', { seat: playerUp(state) }),
      then: [['settingOut', isMoveStillGood], 'moveWithdrawn'],
    }),
    moveWithdrawn: stage({
      description: 'The move is withdrawn, and can be declared anew.',
      does: withdrawMove,
      then: ['moving'],
    }),
    settingOut: stage({
      description: 'The move stands, and whatever is done along its way is done.',
      does: (state) => announce(state, 'moveDue', { seat: playerUp(state) }),
      then: ['marching'],
    }),
    marching: stage({
      description: 'The forces move, and others react to the arrival.',
      does: settleMove,
      then: ['moved'],
    }),
    moved: stage({
      description: 'Hajr can give one more move.',
      does(state) {
        announce(state, 'forcesSettled', {});
        if (shippingOf(state).movesLeft === 0) openMoment(state, 'moved');
      },
      then: [['moving', (state) => shippingOf(state).movesLeft > 0], 'parting'],
    }),
    parting: stage({
      description: 'The turn ends, and forces left beside an ally’s are lost.',
      does: endShipping,
      then: nextPlayer,
    }),
  },
  next: ['#battle'],
  needs: [
    ['calling', 'moved', (state) => state.up !== null],
    ['starting', 'moved', (state) => state.shipping?.seat === state.up],
    ['declared', 'rate', (state) => isDeclared(state) && state.secrets[playerUp(state)].bill !== null],
    ['landing', 'inTransit', (state) => shippingOf(state).landed !== null],
    ['moveDeclared', 'settingOut', (state) => shippingOf(state).move !== null],
  ],
});
