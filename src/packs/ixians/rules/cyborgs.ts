// What Cyborgs and Suboids are worth in battle, on the march, on spice and in the Tanks.
import { battleOf, isDialed } from '../../../engine/battle/battle.js';
import { groupIn } from '../../../engine/board/presence.js';
import { declareTogether, defineAdvantage, isCancelled } from '../../../engine/interrupts/advantage.js';
import type { Power } from '../../../engine/powers/power.js';
import { fullPriceOf, REVIVAL_PRICE } from '../../../engine/revival/terms.js';
import { harvestRate } from '../../../engine/spice/collection.js';
import { addTexts, defineWords } from '../../../engine/words/catalogue.js';
import { longerMoveOf } from '../../../engine/factions/longer-move.js';
import { IXIANS } from './store.js';

const CYBORG = { strength: 2, harvest: 3, price: 3 };

addTexts(`word/${IXIANS}`, {
  'normal-one': '1 Suboid',
  normal: '{count} Suboids',
  'elite-one': '1 Cyborg',
  elite: '{count} Cyborgs',
});

const words = defineWords('cyborgs', {
  price: ['ixians.cyborg.revive', 'Before any halving, a Cyborg costs {amount} spice, and a Suboid {count}.'],
});

const countDouble = defineAdvantage({
  id: 'karama.ixians.cyborg-strength',
  lasts: 'battle',
  words: {
    name: 'the double strength of Cyborgs',
    declared: '{seat} claimed double strength for Cyborgs.',
    cancelling: 'Cancelled, they count as ordinary forces in this battle.',
  },
});

export const cyborgs: Power = {
  modifiers: {
    worth: (worth, known, { seat }) =>
      seat === IXIANS
        ? { ...worth, weakNormals: true, elite: isCancelled(known, countDouble, seat) ? 1 : CYBORG.strength }
        : worth,
    harvest: (amount, known, { seat, group: { elite = 0 } }) =>
      seat === IXIANS ? amount + elite * (CYBORG.harvest - harvestRate(known, seat)) : amount,
    revivalPrice: (price, _, { seat, group: { elite = 0 } }) =>
      seat === IXIANS ? price + elite * (CYBORG.price - REVIVAL_PRICE) : price,
    revivalNotes(notes, known, { seat }) {
      if (seat !== IXIANS) return notes;
      const [amount, count] = [{ elite: 1 }, { normal: 1 }].map((piece) => fullPriceOf(known, seat, piece));
      return [...notes, words.say('price', { amount, count })];
    },
  },
  reactions: {
    battleOpened(state) {
      const battle = battleOf(state);
      if (isDialed(battle, IXIANS) && groupIn(state, IXIANS, battle.territory).elite)
        declareTogether(state, countDouble, IXIANS);
    },
  },
};

export const cyborgMove = longerMoveOf(IXIANS, 'karama.ixians.cyborg-move', ({ elite }) => Boolean(elite));
