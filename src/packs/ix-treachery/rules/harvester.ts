import { defineCardPlay } from '../../../engine/cards/card-play.js';
import { frameOf, openWindow } from '../../../engine/interrupts/stack.js';
import type { Power } from '../../../engine/powers/power.js';
import { pay } from '../../../engine/spice/ledger.js';
import { defineWords } from '../../../engine/words/catalogue.js';

const CARD = 'harvester';

const words = defineWords('harvester', {
  added: ['card.harvester', 'The Harvester brought {amount} more spice to {place}.'],
});

const play = defineCardPlay({
  card: CARD,
  kind: 'harvester',
  rule: 'card.harvester',
  topic: 'your chance to play Harvester',
  words: { title: 'Play Harvester?', help: 'It adds {amount} more spice to the blow in {place}.' },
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
