import { collectSpice } from '../../engine/spice/collection.js';
import { phaseChart, stage } from '../steps.js';

export const collection = phaseChart('collection', {
  description: 'Forces collect the spice that they stand on.',
  begins: ['collecting'],
  states: {
    collecting: stage({ description: 'Each player collects, in storm order.', does: collectSpice, then: ['closing'] }),
  },
  next: ['#mentat'],
});
