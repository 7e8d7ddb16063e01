import type { Pieces } from '../../../components/pieces/pieces.js';
import { defineMessages } from '../../../components/words/words.js';

defineMessages({
  'card.reinforcements': 'In place of a weapon or a defense: add 2 to your total, and lose 3 forces from reserves.',
  'card.harass-and-withdraw': 'In place of a weapon or a defense: your undialed forces go back to reserves.',
});

const pictures = {
  recruits: 'M8 5a3 3 0 1 0 .1 0zM2 21c0-9 12-9 12 0M18 5v8M14 9h8',
  reinforcements: 'M3 20l5-5 5 5M3 13l5-5 5 5M12 14l5-5 5 5M12 7l5-5 5 5',
  'harass-and-withdraw': 'M22 3 12 13M15 15l-5-5M17 20H6a4 4 0 0 1 0-8M14 17l3 3-3 3',
};

export const ui: Pieces = { pictures };
