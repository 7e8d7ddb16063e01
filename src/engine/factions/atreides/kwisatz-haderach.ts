import { battleOf, isSide } from '../../battle/battle.js';
import type { TerritoryId } from '../../ids.js';
import { declareTogether, defineAdvantage, isCancelled } from '../../interrupts/advantage.js';
import { isFreeToFight } from '../../leaders/leaders.js';
import type { Power } from '../../powers/power.js';
import type { Table } from '../../state.js';

const KWISATZ_HADERACH = 'kwisatz-haderach';
const LOSSES_TO_AWAKEN = 7;

const join = defineAdvantage({
  id: 'karama.kwisatz',
  lasts: 'battle',
  words: {
    name: 'the Kwisatz Haderach',
    declared: 'The Kwisatz Haderach stood ready to join the leader of {seat}.',
    cancelling: 'Cancelled, it cannot be in this plan, and gives neither its 2 strength nor loyalty.',
  },
});

const isReady = (table: Table, territory: TerritoryId): boolean =>
  table.players.atreides.battleLosses >= LOSSES_TO_AWAKEN &&
  table.leaders[KWISATZ_HADERACH]?.dead === false &&
  isFreeToFight(table, KWISATZ_HADERACH, territory);

export const kwisatzHaderach: Power = {
  modifiers: {
    companions: (companions, known, { seat, territory }) =>
      seat === 'atreides' && isReady(known, territory) && !isCancelled(known, join, seat)
        ? [...companions, KWISATZ_HADERACH]
        : companions,
  },
  reactions: {
    battleOpened(state) {
      const battle = battleOf(state);
      if (isSide(battle, 'atreides') && isReady(state, battle.territory)) declareTogether(state, join, 'atreides');
    },
  },
};
