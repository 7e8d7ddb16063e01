import { concerns } from '../../engine/prompts/open.js';
import { questionOf } from '../../engine/prompts/question.js';
import { takeAnswer } from '../steps.js';
import { interruption } from './frame-steps.js';

export const choice = interruption('choice', {
  waiting: {
    on: { choice: takeAnswer },
    closes: true,
    then: [['moot', (state, { question, seat, about }) => !concerns(state, questionOf(question), seat, about)]],
  },
  moot: {},
});
