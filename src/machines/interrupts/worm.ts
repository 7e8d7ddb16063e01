import { devour, showWorm } from '../../engine/blow/worm.js';
import { interruption } from './frame-steps.js';

export const worm = interruption('worm', {
  appearing: { does: showWorm, then: ['devouring'] },
  devouring: { does: devour },
});
