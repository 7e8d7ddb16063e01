import { runEffect } from '../../engine/interrupts/effect.js';
import { interruption } from './frame-steps.js';

export const effect = interruption('effect', { resolving: { does: runEffect } });
