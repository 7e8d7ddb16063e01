import { isWindowOver } from '../../engine/interrupts/stack.js';
import { takeAnswer } from '../steps.js';
import { interruption } from './frame-steps.js';

export const secretWindow = interruption('window', {
  open: {
    on: { window: takeAnswer },
    then: [['closed', isWindowOver]],
  },
  closed: {},
});
