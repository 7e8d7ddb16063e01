import { defineMessages } from '../../../components/words/words.js';

export const say = defineMessages({
  'offer.ornithopter-token': 'Ornithopter token',
  'discovery.hidden': 'A {term} token, face down',
  'discovery.seen': 'Face down: {term}',
  'discovery.entrance': 'The way into {territory}',
  'discovery.known': 'The token in {place} is the {term}.',
});
