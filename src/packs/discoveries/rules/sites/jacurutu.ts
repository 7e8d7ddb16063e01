import { battleOf, factionsOn, opponentOf, reportOf, sideOf } from '../../../../engine/battle/battle.js';
import { groupsDialed } from '../../../../engine/battle/strength.js';
import { sizeOf } from '../../../../engine/board/groups.js';
import type { FactionId } from '../../../../engine/ids.js';
import { sum } from '../../../../engine/lists.js';
import type { Power } from '../../../../engine/powers/power.js';
import { pay } from '../../../../engine/spice/ledger.js';
import type { Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { store } from '../store.js';

const SITE = 'jacurutu-sietch';

const words = defineWords('jacurutu', {
  income: [
    'discovery.jacurutu-sietch.spice',
    '{seat} took {amount} spice for the undialed dead of Jacurutu Sietch.',
    'gained',
  ],
});

function loserIn(table: Table): FactionId | null {
  const { territory, winner } = reportOf(table);
  return territory === SITE && winner ? opponentOf(battleOf(table), winner) : null;
}

export const jacurutu: Power = {
  reactions: {
    // Which forces were dialed can be told only while the loser still stands there.
    battleJudged(state) {
      const loser = loserIn(state);
      const mostDialed = (seat: FactionId): number => Math.max(...groupsDialed(state, seat).map(sizeOf));
      if (loser) store.table(state).dialed = sum(factionsOn(battleOf(state), loser).map(mostDialed));
    },
    spoilsTaken(state, { winner: seat }) {
      const side = sideOf(state, loserIn(state));
      const amount = side ? sizeOf(side.lost) + sizeOf(side.partner?.lost) - store.table(state).dialed : 0;
      if (amount <= 0) return;
      words.log(state, 'income', { seat, amount });
      pay(state, 'bank', seat, amount, 'discovery');
    },
  },
};
