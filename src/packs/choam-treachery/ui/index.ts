import type { Pieces } from '../../../components/pieces/pieces.js';
import { defineMessages } from '../../../components/words/words.js';

defineMessages({
  'card.poison-tooth': 'If you set it off after the reveal, it kills both leaders. Only Chemistry stops it.',
  'card.artillery-strike':
    'Kills each leader without a Shield, yours too. Only the dials count, and no bounty is paid.',
});

const pictures = {
  'poison-tooth': 'M12 5C6 0 2 7 6 12c1 4 1 9 3 9s1-7 3-7 1 7 3 7 2-5 3-9c4-5 0-12-6-7zM10 9h.1M14 9h.1',
  'artillery-strike': 'M3 14 16 5l2 4-11 9M8 17a3 3 0 1 0 .1 0zM11 20h7M19 4l2-2M21 7h2M17 2V1',
};

export const ui: Pieces = { pictures };
