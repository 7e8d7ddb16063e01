import { meetWorm } from '../../../engine/blow/blow.js';
import { defineCardPlay } from '../../../engine/cards/card-play.js';
import type { Power } from '../../../engine/powers/power.js';
import { defineWords } from '../../../engine/words/catalogue.js';

const CARD = 'thumper';

const words = defineWords('thumper', {
  where: ['card.thumper.effect', 'The last blow of the first pile was in {territory}.'],
});

const play = defineCardPlay({
  card: CARD,
  kind: 'thumper',
  rule: 'card.thumper.effect',
  topic: 'your chance to play Thumper',
  words: {
    title: 'Play Thumper?',
    help: 'A worm comes to the last blow as if its card had been turned, and a Nexus follows.',
  },
  concerns: (table) => table.turn > 1,
  notes: ({ lastBlows: [territory] }) => (territory ? [words.say('where', { territory })] : []),
  resolve: meetWorm,
});

export const thumper: Power = { windows: { 'blow-start': play } };
