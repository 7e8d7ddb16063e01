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
  begins: nextPlayer,
  states: {
    calling: stage({
      does(state) {
        callNextPlayer(state);
        announce(state, 'shipperDue', {});
      },
      then: ['starting'],
    }),
    starting: stage({
      does(state) {
        startShipping(state, playerUp(state));
        pauseBefore(state, 'shipment', { other: playerUp(state) });
        announce(state, 'shippingBegun', { seat: playerUp(state) });
      },
      then: ['shipping'],
    }),
    shipping: stage({ does: askForShipment, asks: ship, then: [['declared', isDeclared], 'moving'] }),
    declared: stage({
      does: (state) => announceShipment(state, 'shipmentDeclared'),
      then: [['route', isDeclared], 'moving'],
    }),
    route: stage({ does: (state) => announceShipment(state, 'routeDue'), then: [['rate', isStillGood], 'withdrawn'] }),
    rate: stage({ does: (state) => announceShipment(state, 'rateDue'), then: [['landing', isStillGood], 'withdrawn'] }),
    withdrawn: stage({ does: withdrawShipment, then: ['shipping'] }),
    landing: stage({ does: settleShipment, then: ['inTransit'] }),
    inTransit: stage({ does: (state) => announce(state, 'paymentDue', {}), then: ['landed'] }),
    landed: stage({ does: announceArrival, then: ['moving'] }),
    moving: stage({
      does(state) {
        announce(state, 'forcesSettled', {});
        askForMove(state);
      },
      asks: move,
      then: [
        ['moveDeclared', (state) => shippingOf(state).move !== null],
        ['moved', (state) => shippingOf(state).movesLeft === 0],
        'lastCall',
      ],
    }),
    moveDeclared: stage({
      does: (state) => announce(state, 'moveDeclared', { seat: playerUp(state) }),
      then: [['settingOut', isMoveStillGood], 'moveWithdrawn'],
    }),
    moveWithdrawn: stage({ does: withdrawMove, then: ['moving'] }),
    settingOut: stage({ does: (state) => announce(state, 'moveDue', { seat: playerUp(state) }), then: ['marching'] }),
    marching: stage({ does: settleMove, then: ['moved'] }),
    moved: stage({
      does(state) {
        announce(state, 'forcesSettled', {});
        if (shippingOf(state).movesLeft === 0) openMoment(state, 'moved');
      },
      then: [['moving', (state) => shippingOf(state).movesLeft > 0], 'lastCall'],
    }),
    lastCall: stage({
      does: (state) => announce(state, 'shippingEnding', { seat: playerUp(state) }),
      then: [['shipping', (state) => !shippingOf(state).shipped], 'parting'],
    }),
    parting: stage({ does: endShipping, then: nextPlayer }),
  },
  next: ['#battle'],
  needs: [
    ['calling', 'lastCall', (state) => state.up !== null],
    ['starting', 'lastCall', (state) => state.shipping?.seat === state.up],
    ['declared', 'rate', (state) => isDeclared(state) && state.secrets[playerUp(state)].bill !== null],
    ['landing', 'inTransit', (state) => shippingOf(state).landed !== null],
    ['moveDeclared', 'settingOut', (state) => shippingOf(state).move !== null],
  ],
});
