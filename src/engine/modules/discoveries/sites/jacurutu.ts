import { battleOf, factionsOn, opponentOf, reportOf, sideOf } from '../../../battle/battle.js';
import { groupsDialed } from '../../../battle/strength.js';
import { sizeOf } from '../../../board/groups.js';
import type { FactionId } from '../../../ids.js';
import { sum } from '../../../lists.js';
import type { Power } from '../../../powers/power.js';
import { pay } from '../../../spice/ledger.js';
import type { Table } from '../../../state.js';
import { defineWords } from '../../../words/catalogue.js';
import { store } from '../store.js';

const SITE = 'jacurutu-sietch';

const words = defineWords(
  'jacurutu',
  {
    income: ['discovery.jacurutu-sietch.spice', '{seat} took {amount} spice for the undialed dead of Jacurutu Sietch.'],
  },
  { gained: ['income'] },
);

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
