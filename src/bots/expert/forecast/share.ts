// A faction's expected share of the win: by this turn's victory check, or else by what it has left for later turns.
import { grown } from '../curves.js';
import type { Board } from './board.js';
import type { Change } from './changes.js';
import { settleFates } from './fates.js';
import { laterShare, shortfallOf } from './tallies.js';
import { EVEN_TEMPER } from './temper.js';

/** So that nothing is thrown away even where it can no longer change the result. */
const THRIFT = 0.00002;
/** The search finds a chance at the game wherever its odds err that way. A chance of this size is real half the time. */
const LONG_SHOT = 0.02;
/** To a cautious seat, a rival's win counts as so much less than nothing. */
const DREAD = 0.4;
/** In the last turn, a side that sees no way to win still goes for the strongholds, in case the others slip. */
const LAST_HOPE = 0.01;

/** How much of a chance to win this turn the seat counts on. The rest is taken to leave the game open. */
function faithIn(wins: number, caution: number): number {
  const real = 1 - (LONG_SHOT * (1 - wins)) / (wins + LONG_SHOT);
  return real * (1 - caution + caution * wins * wins * wins * wins);
}

/**
 * For the seat's own camp it goes by all that the seat knows, and for another by what everyone does.
 * It leaves the fates, the endings and the tallies up to date.
 */
export function shareOf(board: Board, camp = board.me): number {
  const { endings, turnsLeft, view } = board;
  settleFates(board, camp === board.me);
  endings.update();
  const later = laterShare(board, camp);
  const [wins, share, thrift] = [endings.wins[camp.at]!, endings.shares[camp.at]!, camp.tally.merit * THRIFT];
  if (view.result) return share;
  if (turnsLeft === 0) return share + LAST_HOPE * grown(-Math.max(0, shortfallOf(board, camp))) + thrift / 4;

  const { caution, haste, isRash } = camp === board.me ? board.temper : EVEN_TEMPER;
  const [faith, lost] = [faithIn(wins, caution), endings.chance - wins];
  const open = 1 - (isRash && caution === 0 ? lost * lost : lost) - wins * faith;
  return share * faith * haste - lost * caution * DREAD + open * later + thrift;
}

/** What one more point for `gainer` adds to a camp's share. Dividing by it turns a gain in shares into points. */
export function pointOn(board: Board, camp = board.me, gainer = camp): number {
  const before = shareOf(board, camp);
  gainer.fixed++;
  const after = shareOf(board, camp);
  gainer.fixed--;
  return after - before;
}

export function shareAfter(board: Board, change: Change, camp = board.me): number {
  const undo = change();
  const share = shareOf(board, camp);
  undo();
  return share;
}
