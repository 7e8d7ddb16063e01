import { allowUses, cancelUse, openKaramaWindow } from '../../engine/interrupts/advantage.js';
import { isWindowOver } from '../../engine/interrupts/stack.js';
import '../../engine/interrupts/karama.js';
import { takeAnswer } from '../steps.js';
import { interruption } from './frame-steps.js';

export const karama = interruption('karama', {
  declared: {
    does: openKaramaWindow,
    then: ['open'],
  },
  open: {
    on: { window: takeAnswer },
    then: [
      ['cancelled', (_, frame) => frame.cancelled !== null],
      ['allowed', isWindowOver],
    ],
  },
  cancelled: {
    does: cancelUse,
    then: [['open', (_, frame) => frame.uses.length > 0], 'closed'],
  },
  allowed: { does: allowUses },
  closed: {},
});
