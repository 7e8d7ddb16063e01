import { frontsOf } from '../../battle/fronts.js';
import { isStronghold } from '../../board/map.js';
import { comradesOf } from '../../board/presence.js';
import type { TerritoryId } from '../../ids.js';
import { declare, defineAdvantage } from '../../interrupts/advantage.js';
import { distinct } from '../../lists.js';
import type { Power } from '../../powers/power.js';
import type { Known } from '../../state.js';
import { canGainDuke, dukesHolder, takeDuke } from '../duke/duke.js';
import { MORITANI } from './store.js';

const FRONTS_NEEDED = 2;

const hire = defineAdvantage({
  id: 'karama.moritani.duke',
  tone: 'routine',
  words: {
    name: 'the gaining of Duke Vidal',
    declared: '{seat}, with battles in two strongholds, claimed Duke Vidal.',
    cancelling: 'Cancelled, he stays where he is this turn.',
  },
  use(state, { seat }) {
    if (canGainDuke(state)) takeDuke(state, seat, 'turn');
  },
});

/** duke.moritani.battles */
function contestedStrongholds(known: Known): TerritoryId[] {
  const fronts = frontsOf(known, MORITANI).filter(
    ({ territory, opponent }) =>
      isStronghold(territory) &&
      ![MORITANI, opponent].some((side) => comradesOf(known, side, territory).includes('ecaz')),
  );
  return distinct(fronts.map(({ territory }) => territory));
}

export const hireDuke: Power = {
  reactions: {
    phaseEnding(state, { phase }) {
      if (phase !== 'shipment' || !canGainDuke(state) || dukesHolder(state) === MORITANI) return;
      if (contestedStrongholds(state).length >= FRONTS_NEEDED) declare(state, hire, MORITANI);
    },
  },
};
