// People sit down for a game that neither ends on one early throw nor runs out. The seat's taste for risk sees to that.
import { STRONGHOLDS } from '../../../engine/board/map.js';
import type { FactionId } from '../../../engine/ids.js';
import { goalsOn } from '../../../engine/victory.js';
import type { View } from '../../../engine/view.js';
import type { Search } from '../search.js';

export interface Temper {
  /** From 0 to 1: how far it shuns a gamble for the game, and dreads a rival's. */
  caution: number;
  /** How many times its worth a win in this turn counts. */
  haste: number;
  /** Whether it seldom allies, expects no block, and heeds only a win that is likely. That ends a slow game. */
  isRash: boolean;
}

export const EVEN_TEMPER: Temper = { caution: 0, haste: 1, isRash: false };

/**
 * From turn 1 on. With an heir, who wins if the game runs out, a plain game is slow. Modules and further strongholds
 * give more ways to win, and with no heir nobody gains by waiting.
 */
const CAUTION = { slow: [0.5, 0.4], quick: [0.8, 0.7], open: [1, 1, 0.7, 0.4] };
/** For those who lose if a slow game runs out. */
const HASTE = 1.8;

function paceOf(view: View, heirs: FactionId[]): keyof typeof CAUTION {
  if (heirs.length === 0) return 'open';
  return view.options.modules.length === 0 && goalsOn(view).length <= STRONGHOLDS.length ? 'slow' : 'quick';
}

/** A staged position is there to be solved, and is played with an even temper. */
export function temperOf({ view, effort }: Search, heirs: FactionId[]): Temper {
  const { turn, options, seat, learned } = view;
  if (effort.isEven || !learned.isWhole || options.lastTurn - turn < 1) return EVEN_TEMPER;
  const pace = paceOf(view, heirs);
  const caution = options.lastTurn - turn > 2 ? (CAUTION[pace][turn - 1] ?? 0) : 0;
  const haste = pace === 'slow' && caution === 0 && !heirs.includes(seat!) ? HASTE : 1;
  return { caution, haste, isRash: pace === 'slow' && !effort.isThorough };
}
