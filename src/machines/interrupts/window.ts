import { isWindowOver } from '../../engine/interrupts/stack.js';
import { takeAnswer } from '../steps.js';
import { interruption } from './frame-steps.js';

export const secretWindow = interruption('window', 'A moment at which a card, a claim or a call can be made.', {
  open: {
    description: 'Whoever can act is asked in secret.',
    on: { window: takeAnswer },
    then: [['closed', isWindowOver]],
  },
  closed: { description: 'Nobody is left to ask.' },
});
