import { concerns } from '../../engine/prompts/open.js';
import { questionOf } from '../../engine/prompts/question.js';
import { takeAnswer } from '../steps.js';
import { interruption } from './frame-steps.js';

export const choice = interruption('choice', 'One player must decide something before play goes on.', {
  waiting: {
    description: 'The game waits for that player.',
    on: { choice: takeAnswer },
    then: [['moot', (state, { question, seat, about }) => !concerns(state, questionOf(question), seat, about)]],
  },
  moot: { description: 'There is nothing left to decide.' },
});
