import { frontsOf } from '../../../engine/battle/fronts.js';
import { isStronghold } from '../../../engine/board/map.js';
import { comradesOf } from '../../../engine/board/presence.js';
import type { TerritoryId } from '../../../engine/ids.js';
import { declare, defineAdvantage } from '../../../engine/interrupts/advantage.js';
import { discOf } from '../../../engine/leaders/discs.js';
import { distinct } from '../../../engine/lists.js';
import type { Power } from '../../../engine/powers/power.js';
import type { Known } from '../../../engine/state.js';
import { canGainDuke, DUKE, dukesHolder, takeDuke } from '../../duke/rules/index.js';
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
      ![MORITANI, opponent].some((side) => comradesOf(known, side, territory).includes(discOf(DUKE).faction)),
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
