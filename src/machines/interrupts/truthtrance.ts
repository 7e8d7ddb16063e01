import { offerSecondQuestion, putQuestion, returnTruthtrance } from '../../engine/truthtrance/truthtrance.js';
import { interruption } from './frame-steps.js';

export const truthtrance = interruption('truthtrance', 'One player must answer one question truthfully.', {
  asked: {
    description: 'The question is put, and play stops for the answer.',
    does: putQuestion,
    then: [
      ['answered', (_, frame) => frame.reply !== 'unknown'],
      ['unknown', (_, frame) => frame.tries === 1],
      'returned',
    ],
  },
  unknown: {
    description: 'The player cannot know, so the holder may ask one other question.',
    does: offerSecondQuestion,
    then: [['asked', (_, frame) => frame.reply === null], 'returned'],
  },
  answered: { description: 'The answer stands, and binds if it is a promise.' },
  returned: { description: 'No answer was had, and the card goes back to its holder.', does: returnTruthtrance },
});
