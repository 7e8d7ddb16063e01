import { openMoment } from '../../engine/interrupts/stack.js';
import { announce } from '../../engine/powers/power.js';
import { ask } from '../../engine/prompts/open.js';
import { dialStorm, revealDials } from '../../engine/storm/dial.js';
import { moveStorm, stormPath } from '../../engine/storm/storm.js';
import { phaseChart, stage } from '../steps.js';

export const storm = phaseChart('storm', {
  begins: ['gathering'],
  states: {
    gathering: stage({ does: (state) => announce(state, 'stormGathering', {}), then: ['card'] }),
    card: stage({
      does: (state) => announce(state, 'distanceDue', {}),
      then: [['window', (state) => state.stormDistance !== null], 'dialing'],
    }),
    dialing: stage({
      does: (state) => ask(state, dialStorm, [...state.dialers]),
      asks: dialStorm,
      then: ['revealing'],
    }),
    revealing: stage({ does: revealDials, then: [['approaching', (state) => state.turn === 1], 'window'] }),
    window: stage({
      does(state) {
        announce(state, 'distanceKnown', {});
        openMoment(state, 'storm');
      },
      then: ['approaching'],
    }),
    approaching: stage({
      does: (state) => announce(state, 'stormDue', { locations: stormPath(state) }),
      then: ['striking'],
    }),
    striking: stage({ does: moveStorm, then: ['clearing'] }),
    clearing: stage({ does: (state) => announce(state, 'forcesSettled', {}), then: ['closing'] }),
  },
  next: ['#blow'],
});
