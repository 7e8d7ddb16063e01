import { occupies } from '../../../../engine/board/presence.js';
import { KARAMA, nameOf } from '../../../../engine/cards/faces.js';
import type { Power } from '../../../../engine/powers/power.js';

const TWINS = [KARAMA, 'truthtrance'];

export const shrine: Power = {
  modifiers: {
    playsAs: (does, known, { seat, card, name }) =>
      does || (TWINS.includes(name) && TWINS.includes(nameOf(card)) && occupies(known, seat, 'shrine')),
  },
};
