import { locationsIn } from '../../../../engine/board/map.js';
import { territoriesHeld } from '../../../../engine/board/presence.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import { announce } from '../../../../engine/powers/power.js';
import { leviable, pay } from '../../../../engine/spice/ledger.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineWorld, isHigh, occupierOf } from '../faces.js';
import { definePlacement } from '../placing.js';
import { offerShare } from '../sharing.js';

const ID = 'southern-hemisphere';

const words = defineWords(ID, {
  tribute: [
    'homeworld.southern-hemisphere.occupied',
    '{seat} took {amount} of the spice that {other} collected.',
    'gained',
    'withheld',
  ],
});

const sendFedaykin = definePlacement({
  kind: 'place-fedaykin',
  rule: 'homeworld.southern-hemisphere.high',
  words: {
    title: 'Place the revived Fedaykin?',
    help: 'The Southern Hemisphere is high, so it may go straight to a territory that holds your forces.',
    to: 'To',
  },
  force: { elite: 1 },
  places: (table, seat) => territoriesHeld(table, seat).flatMap(locationsIn),
  placed: (state, arrival) => announce(state, 'arrived', { ...arrival, offPlanet: false }),
});

export const southernHemisphere = defineWorld({
  id: ID,
  high: 'A revived Fedaykin may go straight to a territory that holds Fremen forces.',
  low: 'No penalty.',
  occupied: 'The Fremen give the occupier half of all the spice that they collect, rounded down.',
  reactions: {
    forcesRevived(state, { seat, group }) {
      const count = seat === 'fremen' && isHigh(state, ID) ? (group.elite ?? 0) : 0;
      for (let each = 0; each < count; each++) askChoice(state, sendFedaykin, seat);
    },
    tributeDue(state) {
      const seat = occupierOf(state, ID);
      // They may have passed some of it to an ally already.
      const amount = seat ? leviable(state, 'fremen', Math.floor((state.collected.fremen ?? 0) / 2)) : 0;
      if (!seat || amount === 0) return;
      words.log(state, 'tribute', { seat, other: 'fremen', amount });
      pay(state, 'fremen', seat, amount, 'world');
      offerShare(state, seat, amount);
    },
  },
});
