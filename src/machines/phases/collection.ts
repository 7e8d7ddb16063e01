import { announce } from '../../engine/powers/power.js';
import { collectSpice } from '../../engine/spice/collection.js';
import { phaseChart, stage } from '../steps.js';

export const collection = phaseChart('collection', {
  begins: ['collecting'],
  states: {
    collecting: stage({ does: collectSpice, then: ['tribute'] }),
    tribute: stage({ does: (state) => announce(state, 'tributeDue', {}), then: ['closing'] }),
  },
  next: ['#mentat'],
});
