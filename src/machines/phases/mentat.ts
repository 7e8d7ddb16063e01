import { collectWaitingSpice } from '../../engine/mentat.js';
import { checkVictory } from '../../engine/victory.js';
import { phaseChart, stage } from '../steps.js';

export const mentat = phaseChart('mentat', {
  begins: ['collecting'],
  states: {
    collecting: stage({ does: collectWaitingSpice, then: ['victory'] }),
    victory: stage({ does: checkVictory, then: [['#end', (state) => state.result !== null], 'closing'] }),
  },
  next: ['#nextTurn'],
});
