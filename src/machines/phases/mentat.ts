import { checkVictory, collectWaitingSpice } from '../../engine/mentat.js';
import { phaseChart, stage } from '../steps.js';

export const mentat = phaseChart('mentat', {
  description: 'Waiting spice is taken in, and the game is won or goes on.',
  begins: ['collecting'],
  states: {
    collecting: stage({
      description: 'Spice in front of each shield moves behind it, once.',
      does: collectWaitingSpice,
      then: ['victory'],
    }),
    victory: stage({
      description: 'The strongholds are counted.',
      does: checkVictory,
      then: [['#end', (state) => state.result !== null], 'closing'],
    }),
  },
  next: ['#nextTurn'],
});
