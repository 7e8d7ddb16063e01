import { resolveCard } from '../../engine/cards/card-play.js';
import { interruption } from './frame-steps.js';

export const card = interruption('card', 'A special card is played.', {
  resolving: {
    description: 'The card takes effect, and no other can be played meanwhile.',
    does: resolveCard,
    then: ['resolved'],
  },
  resolved: { description: 'Play resumes where it was.' },
});
