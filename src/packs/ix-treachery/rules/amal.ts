import { defineCardPlay } from '../../../engine/cards/card-play.js';
import type { FactionId } from '../../../engine/ids.js';
import { openWindow } from '../../../engine/interrupts/stack.js';
import type { Power } from '../../../engine/powers/power.js';
import { forfeit, leviable } from '../../../engine/spice/ledger.js';
import { type Known, secretsOf } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';

const CARD = 'amal';

const words = defineWords('amal', {
  halved: ['card.amal.effect', 'Everyone lost half of their spice, rounded up.', 'halved'],
  lost: ['card.amal.effect', '{You} lost {amount} spice to Amal.', 'personal'],
});

const lossOf = (known: Known, seat: FactionId): number => Math.ceil(secretsOf(known, seat).spice / 2);

const play = defineCardPlay({
  card: CARD,
  kind: 'amal',
  rule: 'card.amal.effect',
  topic: 'your chance to play Amal',
  words: { title: 'Play Amal?', help: 'Every faction loses half of its spice, rounded up. You would lose {amount}.' },
  facts: (known, seat) => ({ amount: lossOf(known, seat) }),
  quote: (known, seat) => ({ ok: true, cost: lossOf(known, seat) }),
  resolve(state) {
    words.log(state, 'halved');
    for (const seat of state.options.factions) {
      const amount = leviable(state, seat, lossOf(state, seat));
      words.log(state, 'lost', { seat, amount }, [seat]);
      forfeit(state, seat, amount);
    }
  },
});

export const amal: Power = {
  reactions: {
    phaseOpened(state, { phase }) {
      if (phase !== 'mentat') openWindow(state, [play]);
    },
    mentatPause: { debts: (state) => openWindow(state, [play]) },
  },
};
