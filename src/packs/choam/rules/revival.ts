import { sizeOf } from '../../../engine/board/groups.js';
import type { FactionId } from '../../../engine/ids.js';
import { asIfCancelled, declareTogether, defineAdvantage, isCancelled } from '../../../engine/interrupts/advantage.js';
import type { Power } from '../../../engine/powers/power.js';
import { isRevivalStillGood } from '../../../engine/revival/revival.js';
import type { Table } from '../../../engine/state.js';
import { FORCES_PER_FACTION } from '../../../engine/factions/sheets.js';
import { CHOAM } from './store.js';

const PRICE = 1;

const cheapRevival = defineAdvantage({
  id: 'karama.choam.revival',
  tone: 'routine',
  lasts: 'phase',
  words: {
    name: 'CHOAM’s revival terms',
    declared: '{seat} claimed revival without limit, at 1 spice a force.',
    cancelling: 'Cancelled, they have the usual limit and price in this phase, and choose again.',
  },
});

const hasTerms = (table: Table, seat: FactionId): boolean => seat === CHOAM && !isCancelled(table, cheapRevival, seat);

export const revival: Power = {
  modifiers: {
    revivalLimit: (limit, known, { seat }) => (hasTerms(known, seat) ? FORCES_PER_FACTION : limit),
    revivalPrice: (price, known, { seat, group, payer }) =>
      payer === seat && hasTerms(known, seat) ? sizeOf(group) * PRICE : price,
  },
  reactions: {
    revivalTermsDue(state, { seat }) {
      if (seat === CHOAM && !isRevivalStillGood(asIfCancelled(state, cheapRevival, seat)))
        declareTogether(state, cheapRevival, seat);
    },
  },
};
