import { stopShipment } from '../../engine/factions/guild/stop.js';
import { isWindowOver } from '../../engine/interrupts/stack.js';
import { takeAnswer } from '../steps.js';
import { interruption } from './frame-steps.js';

export const guildStop = interruption('guildStop', {
  declared: {
    on: { window: takeAnswer },
    then: [
      ['stopped', (_, frame) => frame.stopped],
      ['allowed', isWindowOver],
    ],
  },
  allowed: { then: ['settled'] },
  stopped: { does: stopShipment, then: ['settled'] },
  settled: {},
});
