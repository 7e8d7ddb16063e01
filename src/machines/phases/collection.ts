import { announce } from '../../engine/powers/power.js';
import { collectSpice } from '../../engine/spice/collection.js';
import { phaseChart, stage } from '../steps.js';

export const collection = phaseChart('collection', {
  description: 'Forces collect the spice that they stand on.',
  begins: ['collecting'],
  states: {
    collecting: stage({ description: 'Each player collects, in storm order.', does: collectSpice, then: ['tribute'] }),
    tribute: stage({
      description: 'Whoever owes a part of what they collected hands it over.',
      does: (state) => announce(state, 'tributeDue', {}),
      then: ['closing'],
    }),
  },
  next: ['#mentat'],
});
