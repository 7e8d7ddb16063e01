import { allowUses, cancelUse, openKaramaWindow } from '../../engine/interrupts/advantage.js';
import { isWindowOver } from '../../engine/interrupts/stack.js';
import '../../engine/interrupts/karama.js';
import { takeAnswer } from '../steps.js';
import { interruption } from './frame-steps.js';

export const karama = interruption('karama', 'An advantage is about to be used, and a Karama can cancel it.', {
  declared: {
    description: 'The advantage is declared, and has not yet taken effect.',
    does: openKaramaWindow,
    then: ['open'],
  },
  open: {
    description: 'Whoever holds a Karama is asked in secret.',
    on: { window: takeAnswer },
    then: [
      ['cancelled', (_, frame) => frame.cancelled !== null],
      ['allowed', isWindowOver],
    ],
  },
  cancelled: {
    description: 'A Karama has cancelled the advantage.',
    does: cancelUse,
    then: [['open', (_, frame) => frame.uses.length > 0], 'closed'],
  },
  allowed: { description: 'Nobody has cancelled it, and it takes effect.', does: allowUses },
  closed: { description: 'Nothing is left to cancel.' },
});
