import { offerSecondQuestion, putQuestion, returnTruthtrance } from '../../engine/truthtrance/truthtrance.js';
import { interruption } from './frame-steps.js';

export const truthtrance = interruption('truthtrance', {
  asked: {
    does: putQuestion,
    then: [
      ['answered', (_, frame) => frame.reply !== 'unknown'],
      ['unknown', (_, frame) => frame.tries === 1],
      'returned',
    ],
  },
  unknown: {
    does: offerSecondQuestion,
    then: [['asked', (_, frame) => frame.reply === null], 'returned'],
  },
  answered: {},
  returned: { does: returnTruthtrance },
});
