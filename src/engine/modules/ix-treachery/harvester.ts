import { defineCard, defineCardPlay } from '../../cards/card-play.js';
import { frameOf, openWindow } from '../../interrupts/stack.js';
import type { Power } from '../../powers/power.js';
import { ACCEPTED } from '../../prompts/question.js';
import { nothing } from '../../prompts/schemas.js';
import { pay } from '../../spice/ledger.js';
import { defineWords } from '../../words/catalogue.js';

const CARD = defineCard({
  name: 'Harvester',
  about: 'Doubles a spice blow as it is placed.',
  addedBy: ['ix-treachery'],
});

const words = defineWords('harvester', {
  added: ['card.harvester', 'The Harvester brought {amount} more spice to {place}.'],
});

const play = defineCardPlay({
  card: CARD,
  kind: 'harvester',
  rule: 'card.harvester',
  topic: 'your chance to play Harvester',
  words: { title: 'Play Harvester?', help: 'It adds {amount} more spice to the blow in {place}.' },
  schema: nothing,
  *fields() {},
  quote: () => ACCEPTED,
  resolve(state) {
    const { place, amount } = frameOf(state, 'window').about;
    words.log(state, 'added', { place, amount });
    pay(state, 'bank', `board:${place!}`, amount!, 'blow');
  },
});

export const harvester: Power = {
  reactions: {
    spiceBlown(state, blow) {
      if (blow.amount > 0) openWindow(state, [play], blow);
    },
  },
};
