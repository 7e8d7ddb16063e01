import { meetWorm } from '../../blow/blow.js';
import { defineCard, defineCardPlay } from '../../cards/card-play.js';
import type { Power } from '../../powers/power.js';
import { ACCEPTED } from '../../prompts/question.js';
import { nothing } from '../../prompts/schemas.js';
import { defineWords } from '../../words/catalogue.js';

const CARD = defineCard({
  name: 'Thumper',
  about: 'Calls a worm to the last blow, before the spice cards are turned.',
  addedBy: ['ix-treachery'],
});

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
  schema: nothing,
  concerns: (table) => table.turn > 1,
  notes: ({ lastBlows: [territory] }) => (territory ? [words.say('where', { territory })] : []),
  *fields() {},
  quote: () => ACCEPTED,
  resolve: meetWorm,
});

export const thumper: Power = { windows: { 'blow-start': play } };
