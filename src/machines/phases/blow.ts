import {
  blowOf,
  drawSpiceCard,
  endBlows,
  isLastPile,
  isNexusDue,
  isSpiceDue,
  isWormDue,
  meetWorm,
  offerRides,
  placeSpice,
  startBlows,
} from '../../engine/blow/blow.js';
import { closeNexus, hasAlliances, isNexusAgreed, negotiate, openNexus } from '../../engine/blow/nexus.js';
import { openMoment } from '../../engine/interrupts/stack.js';
import { announce } from '../../engine/powers/power.js';
import { type Exits, phaseChart, stage } from '../steps.js';

const afterWorms: Exits = [
  ['nexus', (state) => isNexusDue(state) && isNexusAgreed(state)],
  ['voting', (state) => isNexusDue(state) && hasAlliances(state)],
  ['riding', isNexusDue],
];

const afterPile: Exits = [['lastCall', isLastPile], 'secondPile'];

export const blow = phaseChart('blow', {
  begins: ['firstPile'],
  states: {
    firstPile: stage({ does: startBlows, then: ['drawing'] }),
    drawing: stage({
      does: drawSpiceCard,
      then: [['worm', isWormDue], ['spice', isSpiceDue], 'omen'],
    }),
    omen: stage({ then: ['drawing'] }),
    worm: stage({ does: meetWorm, then: ['drawing'] }),
    spice: stage({ does: placeSpice, then: [...afterWorms, ...afterPile] }),
    voting: stage({
      does: (state) => announce(state, 'nexusProposed', {}),
      then: [['nexus', isNexusAgreed], 'riding'],
    }),
    nexus: stage({ does: openNexus, asks: negotiate, then: ['riding'] }),
    riding: stage({
      does(state) {
        if (state.nexus) closeNexus(state);
        offerRides(state);
      },
      then: afterPile,
    }),
    secondPile: stage({ does: (state) => void blowOf(state).pile++, then: ['drawing'] }),
    lastCall: stage({ does: (state) => openMoment(state, 'blow-end'), then: [...afterWorms, 'tidying'] }),
    tidying: stage({ does: endBlows, then: ['closing'] }),
  },
  next: ['#charity'],
  needs: [
    ['firstPile', 'lastCall', (state) => state.blow !== null],
    ['nexus', 'nexus', (state) => state.nexus !== null],
  ],
});
