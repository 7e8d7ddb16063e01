// The plans that win whatever the other side holds and does, unless it calls a traitor or blows itself up.
import { battleOf, cardsOf, type Lineup, undialed } from '../../../engine/battle/battle.js';
import { legalLineups } from '../../../engine/battle/plan.js';
import { armyInBattle, stakesOf } from '../../../engine/battle/strength.js';
import { helpFor } from '../../../engine/battle/support.js';
import { isExplosive } from '../../../engine/battle/weapons.js';
import { fightersIn, sizeOf } from '../../../engine/board/groups.js';
import { without } from '../../../engine/lists.js';
import { spendable } from '../../../engine/spice/ledger.js';
import { best } from '../../tactic.js';
import { typical } from '../guess/arms.js';
import { isPurseInDoubt } from '../guess/purses.js';
import { type Duel, type Play, postureOf } from './duelist.js';
import { fitsTold } from './limits.js';
import { beats } from './payoffs.js';
import type { Solution } from './solve.js';
import { fightingCards, holding, toldOf } from './supposed.js';

/** A sure plan's leader must be no likelier than this to be a traitor. */
const MOST_FEARED = 0.55;
/** A win that keeps less than this part of what a win is worth, such as one that costs every force, is no sure thing. */
const KEEPS = 0.5;

/** The other side's strongest lineups with any cards that it could hold, at its highest dial and its lowest. */
function everyReply(duel: Duel): Omit<Play, 'at'>[] {
  const { search, theirs } = duel;
  const { view, seat, hunches } = search;
  const { faction } = theirs;
  const { known, pool, fits } = hunches.hand(faction);
  const [sure, told] = [known.map(typical), toldOf(view, seat, faction)];
  const table = holding(theirs.hands[0]!.table, faction, fightingCards([...known, ...(fits.length > 0 ? pool : [])]));
  // A hidden army is taken at its largest.
  const purse = isPurseInDoubt(view, faction) ? Infinity : spendable(table, faction) + helpFor(table, faction);
  const stakes = stakesOf(view, faction).filter(({ spice, dial }) => spice <= purse && dial === (told.dial ?? dial));
  const army = fightersIn(armyInBattle(view, faction));
  const bets = [best(stakes, ({ dial }) => dial), stakes[0]].flatMap((stake) =>
    stake ? [{ ...stake, rest: army - sizeOf(stake.group), won: 0, lost: 0 }] : [],
  );
  const isPossible = (lineup: Lineup): boolean =>
    without(cardsOf(undialed(lineup)), sure).length <= fits.length && fitsTold(undialed(lineup), told);
  // A demand of the Voice binds only a hand that can meet it.
  const { voice } = battleOf(view);
  const unbound = { ...table, battle: { ...battleOf(table), voice: voice?.must ? null : voice } };
  return legalLineups(unbound, faction)
    .filter(isPossible)
    .map((lineup) => postureOf(duel, faction, lineup, theirs.postures[0]!.stakes, false))
    .flatMap((posture) => bets.map((bet) => ({ posture, bet })));
}

export interface Sure {
  plays: Play[];
  /** Whether the other side could hold both cards of an explosion, which no plan beats. */
  mayExplode: boolean;
}

export function surePlays(duel: Duel, { open, theirs }: Solution): Sure {
  const isWorthIt = ({ bet, posture: { stakes, feared } }: Play): boolean =>
    feared <= MOST_FEARED && bet.won - bet.lost >= (stakes.unharmed - bet.lost) * KEEPS;
  const isBeatable = ({ posture }: Omit<Play, 'at'>): boolean => !isExplosive([posture.lineup]);
  const beating = (plays: Play[], replies: Omit<Play, 'at'>[]): Play[] =>
    plays.filter((play) => replies.every((reply) => beats(duel, play, reply)));
  const hopeful = beating(open.filter(isWorthIt), [...theirs.keys()].filter(isBeatable));
  const replies = hopeful.length > 0 ? everyReply(duel) : [];
  return { plays: beating(hopeful, replies.filter(isBeatable)), mayExplode: !replies.every(isBeatable) };
}
