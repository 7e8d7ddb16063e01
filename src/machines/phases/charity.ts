import { openWindow } from '../../engine/interrupts/stack.js';
import { claimCharity } from '../../engine/spice/charity.js';
import { phaseChart, stage } from '../steps.js';

export const charity = phaseChart('charity', {
  description: 'The poor are brought up to 2 spice.',
  begins: ['claiming'],
  states: {
    claiming: stage({
      description: 'Players with 0 or 1 spice may claim.',
      does: (state) => openWindow(state, [claimCharity]),
      then: ['closing'],
    }),
  },
  next: ['#bidding'],
});
