import { occupies } from '../../../board/presence.js';
import { KARAMA, nameOf } from '../../../cards/faces.js';
import type { Power } from '../../../powers/power.js';

const TWINS = [KARAMA, 'truthtrance'];

export const shrine: Power = {
  modifiers: {
    playsAs: (does, known, { seat, card, name }) =>
      does || (TWINS.includes(name) && TWINS.includes(nameOf(card)) && occupies(known, seat, 'shrine')),
  },
};
