// Ecaz and its ally share territories: who holds them, what they bring in, and the win that they give.
import { STRONGHOLDS } from '../../../engine/board/map.js';
import { comradesOf, occupies } from '../../../engine/board/presence.js';
import type { FactionId, TerritoryId } from '../../../engine/ids.js';
import { declare, defineAdvantage, isCancelled } from '../../../engine/interrupts/advantage.js';
import type { Power } from '../../../engine/powers/power.js';
import { withAlly } from '../../../engine/seating.js';
import { incomeFrom } from '../../../engine/spice/collection.js';
import type { Table } from '../../../engine/state.js';
import { goalsNeeded, goalsOf } from '../../../engine/victory.js';
import { ECAZ } from './store.js';

export const isWithEcaz = (table: Table, seat: FactionId): boolean => withAlly(table, seat).includes(ECAZ);

const isSharedByEcaz = (table: Table, territory: TerritoryId): boolean =>
  occupies(table, ECAZ, territory) && comradesOf(table, ECAZ, territory).length > 1;

/** Those that count for Ecaz, and that its ally shares. */
export const sharedStrongholds = (table: Table): TerritoryId[] =>
  goalsOf(table, ECAZ).filter((territory) => isSharedByEcaz(table, territory));

const takeIncome = defineAdvantage({
  id: 'karama.ecaz.income',
  tone: 'routine',
  lasts: 'phase',
  words: {
    name: 'the income of shared strongholds',
    declared: '{seat} claimed the income of the strongholds that it shares.',
    cancelling: 'Cancelled, only its ally takes that income this turn.',
  },
});

export const occupy: Power = {
  modifiers: {
    sharesWithAlly: (shares, known, { seat }) => shares || isWithEcaz(known, seat),
    controller: (seat, known, { territory }) => (isSharedByEcaz(known, territory) ? ECAZ : seat),
    income: (amount, known, { seat, territory }) =>
      isCancelled(known, takeIncome, seat) && isSharedByEcaz(known, territory) ? 0 : amount,
    hasWon: (hasWon, known, { seat }) =>
      hasWon || (isWithEcaz(known, seat) && sharedStrongholds(known).length >= goalsNeeded(known, false)),
  },
  reactions: {
    phaseOpened(state, { phase }) {
      const pays = (territory: TerritoryId): boolean =>
        incomeFrom(state, territory) > 0 && isSharedByEcaz(state, territory);
      if (phase === 'collection' && STRONGHOLDS.some(pays)) declare(state, takeIncome, ECAZ);
    },
  },
};
