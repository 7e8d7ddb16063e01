import { stopShipment } from '../../engine/factions/guild/stop.js';
import { isWindowOver } from '../../engine/interrupts/stack.js';
import { takeAnswer } from '../steps.js';
import { interruption } from './frame-steps.js';

export const guildStop = interruption('guildStop', 'The Guild can stop a declared shipment from off-planet.', {
  declared: {
    description: 'The shipment is frozen while the Guild is asked in secret.',
    on: { window: takeAnswer },
    then: [
      ['stopped', (_, frame) => frame.stopped],
      ['allowed', isWindowOver],
    ],
  },
  allowed: { description: 'The shipment may go ahead.', then: ['settled'] },
  stopped: { description: 'The forces stay in reserves, and nobody pays.', does: stopShipment, then: ['settled'] },
  settled: { description: 'The shipper’s turn goes on.' },
});
