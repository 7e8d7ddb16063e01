import { devour, showWorm } from '../../engine/blow/worm.js';
import { interruption } from './frame-steps.js';

export const worm = interruption('worm', 'A worm appears in a territory.', {
  appearing: { description: 'Those who can be safe from it say so.', does: showWorm, then: ['devouring'] },
  devouring: { description: 'It destroys the spice and all other forces there.', does: devour },
});
