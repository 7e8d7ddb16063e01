import { defineMessages } from '../../../components/words/words.js';

export const say = defineMessages({
  'gift.ixians': 'Gives a new card for any that you buy and dislike.',
  'form.normal.ixians': 'Suboids',
  'offer.karama-stronghold': 'Karama: move stronghold',
  'ixians.copies': '× {count}',
  'ixians.row': 'Dealt for this auction: {cards}.',
  'ixians.way': '{text}: {amount} spice',
  'ixians.direct': 'Straight there',
  'ixians.stronghold':
    'It belongs to no sector, and no storm or worm reaches inside. Only the Ixians can move it, or ship into it.',
});
