import { openWindow } from '../../engine/interrupts/stack.js';
import { claimCharity } from '../../engine/spice/charity.js';
import { phaseChart, stage } from '../steps.js';

export const charity = phaseChart('charity', {
  begins: ['claiming'],
  states: {
    claiming: stage({ does: (state) => openWindow(state, [claimCharity]), then: ['closing'] }),
  },
  next: ['#bidding'],
});
