import { openMoment } from '../../engine/interrupts/stack.js';
import { announce } from '../../engine/powers/power.js';
import { ask } from '../../engine/prompts/open.js';
import { dialStorm, revealDials } from '../../engine/storm/dial.js';
import { moveStorm, stormPath } from '../../engine/storm/storm.js';
import { phaseChart, stage } from '../steps.js';

export const storm = phaseChart('storm', {
  description: 'The storm moves, and sets the order of play.',
  begins: [['window', (state) => state.stormDistance !== null], 'dialing'],
  states: {
    dialing: stage({
      description: 'Two players dial in secret.',
      does: (state) => ask(state, dialStorm, [...state.dialers]),
      asks: dialStorm,
      then: ['revealing'],
    }),
    revealing: stage({
      description: 'The dials are shown and added.',
      does: revealDials,
      then: [['approaching', (state) => state.turn === 1], 'window'],
    }),
    window: stage({
      description: 'Weather Control and Family Atomics can be played.',
      does: (state) => openMoment(state, 'storm'),
      then: ['approaching'],
    }),
    approaching: stage({
      description: 'Those in the storm’s path use what protection they have.',
      does: (state) => announce(state, 'stormDue', { locations: stormPath(state) }),
      then: ['striking'],
    }),
    striking: stage({
      description: 'The storm kills forces on sand and sweeps away spice.',
      does: moveStorm,
      then: ['clearing'],
    }),
    clearing: stage({
      description: 'The board settles after the storm.',
      does: (state) => announce(state, 'forcesSettled', {}),
      then: ['closing'],
    }),
  },
  next: ['#blow'],
});
