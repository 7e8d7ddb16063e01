import {
  blowOf,
  drawSpiceCard,
  endBlows,
  isLastPile,
  isNexusDue,
  meetWorm,
  offerRides,
  placeSpice,
  startBlows,
  WORM,
} from '../../engine/blow/blow.js';
import { closeNexus, hasAlliances, negotiate, openNexus } from '../../engine/blow/nexus.js';
import { openMoment } from '../../engine/interrupts/stack.js';
import { type Exits, phaseChart, stage } from '../steps.js';

const afterWorms: Exits = [
  ['nexus', (state) => isNexusDue(state) && hasAlliances(state)],
  ['riding', isNexusDue],
];

const afterPile: Exits = [['lastCall', isLastPile], 'secondPile'];

export const blow = phaseChart('blow', {
  description: 'Spice appears, worms devour, and alliances can change.',
  begins: ['firstPile'],
  states: {
    firstPile: stage({ description: 'The turn’s first blow begins.', does: startBlows, then: ['drawing'] }),
    drawing: stage({
      description: 'A spice card is turned up.',
      does: drawSpiceCard,
      then: [['worm', (state) => blowOf(state).drawn === WORM], 'spice'],
    }),
    worm: stage({ description: 'A worm comes to the territory of the last blow.', does: meetWorm, then: ['drawing'] }),
    spice: stage({
      description: 'Spice is placed, unless the storm is there.',
      does: placeSpice,
      then: [...afterWorms, ...afterPile],
    }),
    nexus: stage({
      description: 'Players make and break alliances until all are ready.',
      does: openNexus,
      asks: negotiate,
      then: ['riding'],
    }),
    riding: stage({
      description: 'Those who can ride a worm may do so.',
      does(state) {
        if (state.nexus) closeNexus(state);
        offerRides(state);
      },
      then: afterPile,
    }),
    secondPile: stage({
      description: 'The Advanced game’s second blow begins.',
      does: (state) => void blowOf(state).pile++,
      then: ['drawing'],
    }),
    lastCall: stage({
      description: 'The last moment for a worm to be called.',
      does: (state) => openMoment(state, 'blow-end'),
      then: [...afterWorms, 'tidying'],
    }),
    tidying: stage({
      description: 'Worm cards that were set aside go back into the deck.',
      does: endBlows,
      then: ['closing'],
    }),
  },
  next: ['#charity'],
  needs: [
    ['firstPile', 'lastCall', (state) => state.blow !== null],
    ['nexus', 'nexus', (state) => state.nexus !== null],
  ],
});
