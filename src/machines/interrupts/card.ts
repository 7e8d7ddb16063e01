import { resolveCard } from '../../engine/cards/card-play.js';
import { interruption } from './frame-steps.js';

export const card = interruption('card', {
  resolving: {
    does: resolveCard,
    then: ['resolved'],
  },
  resolved: {},
});
