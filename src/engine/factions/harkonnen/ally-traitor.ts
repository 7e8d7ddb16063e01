import { battleOf, isSide } from '../../battle/battle.js';
import { declare, defineAdvantage, isCancelled } from '../../interrupts/advantage.js';
import type { Power } from '../../powers/power.js';
import { allyOf } from '../../seating.js';

const callForAlly = defineAdvantage({
  id: 'karama.ally-traitor',
  words: {
    name: 'a traitor called for an ally',
    declared: '{seat} made that call for {other}.',
    cancelling: 'Cancelled, the battle is fought as if {leader} had not been called.',
  },
  use: (state, { about }) => void battleOf(state).calls.push(about.other!),
});

export const allyTraitor: Power = {
  modifiers: {
    callsFor: (side, known, { seat }) =>
      seat === 'harkonnen' && isSide(battleOf(known), allyOf(known, seat)) && !isCancelled(known, callForAlly, seat)
        ? allyOf(known, seat)
        : side,
  },
  reactions: {
    traitorCalled(state, { seat, side, leader }) {
      if (side !== seat) declare(state, callForAlly, seat, { other: side, leader });
    },
  },
};
