// A battle as a game of its own, between two sides that cannot see each other's hands.
import { battleOf, opponentOf, troopsOf } from '../../../engine/battle/battle.js';
import { foeOf } from '../../../engine/battle/helping.js';
import { worthOf } from '../../../engine/battle/strength.js';
import { groupIn } from '../../../engine/board/presence.js';
import { seesAuctions } from '../../../engine/deals/telling.js';
import type { CardId } from '../../../engine/ids.js';
import { range } from '../../../engine/lists.js';
import { isPlanOpen } from '../../../engine/truthtrance/judge.js';
import type { Thought } from '../../tactic.js';
import { boardOf } from '../forecast/reading.js';
import { handFrom } from '../guess/hunches.js';
import { guessPosition } from '../guess/position.js';
import { isPurseInDoubt } from '../guess/purses.js';
import type { Search } from '../search.js';
import { Clashes } from './clash.js';
import type { Duel } from './duelist.js';
import { realDuelist } from './real.js';
import { supposedDuelist } from './supposed.js';

/** How many positions are guessed for the size of an army that is hidden. */
const ARMIES = 4;
/** How much spice a purse that is in doubt is given beyond its count, in some of the guesses. */
const UNCOUNTED = 5;
/** How often one who sees the auctions knows the whole of a hand. */
const SEEN_THROUGH = 0.75;

export function* duelOf(search: Search): Thought<Duel> {
  const { view, seat, hunches, dice } = search;
  const battle = battleOf(view);
  const foe = foeOf(view, seat)!;
  const side = opponentOf(battle, foe);
  const setting = { search, board: boardOf(search), clashes: new Clashes(view) };
  const isHidden = Boolean(groupIn(view, troopsOf(battle, foe), battle.territory).token);
  const guesses = range(1, isHidden ? ARMIES : 1).map(() => guessPosition(search).state);
  if (isPurseInDoubt(view, foe) && worthOf(view, foe, side).needsSupport) {
    guesses.push(guesses[0]!, guessPosition(search).state);
    guesses.at(-1)!.secrets[foe].spice += UNCOUNTED;
  }
  yield;
  const theirs = supposedDuelist(setting, foe, () => handFrom(hunches.hand(foe), dice), guesses);
  yield;
  const isSeenThrough = (): boolean => side === seat && seesAuctions(view, foe) && dice() < SEEN_THROUGH;
  const drawOurs = (): CardId[] =>
    handFrom(side !== seat || isSeenThrough() ? hunches.hand(side) : hunches.seeming(side), dice);
  const seeming = supposedDuelist(setting, side, drawOurs, guesses.slice(0, 1));
  yield;
  return { ...setting, theirs, seeming, real: side === seat && isPlanOpen(view, seat) ? realDuelist(setting) : null };
}
