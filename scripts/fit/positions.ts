// What every faction has at the start of a turn, as the forecast counts it, with all secrets known.
import { strengthsOf } from '../../src/bots/expert/forecast/footing.js';
import {
  boardMerit,
  type Cards,
  cardsIn,
  cardsMerit,
  factionMerit,
  type Holdings,
  leadersMerit,
  partnerMerit,
  type Purse,
  purseOf,
  reservesMerit,
  type Runner,
  shareIn,
  spiceMerit,
} from '../../src/bots/expert/forecast/merit.js';
import { WEIGHTS } from '../../src/bots/expert/forecast/weights.js';
import { fightersIn, sizeOf, totalOf } from '../../src/engine/board/groups.js';
import { groupIn, occupiesCity, reservesOf, strongholdsOf, tanksOf } from '../../src/engine/board/presence.js';
import type { FactionId } from '../../src/engine/ids.js';
import { sum } from '../../src/engine/lists.js';
import { modified } from '../../src/engine/powers/power.js';
import { freeRevivalsOf } from '../../src/engine/revival/terms.js';
import { allyOf } from '../../src/engine/seating.js';
import { isAdvanced, type StoredState } from '../../src/engine/state.js';
import { standingOf } from '../../src/engine/victory.js';

interface Entrant extends Holdings {
  faction: FactionId;
  ally: number;
  purse: Purse;
  cards: Cards;
  strengths: number[];
  advisors: number;
  freeRevivals: number;
  /** How many more strongholds its side needs. */
  short: number;
  byDefault: number;
  isSkilled: boolean;
}

export interface Position {
  entrants: Entrant[];
  isAdvanced: boolean;
  turn: number;
  turnsLeft: number;
}

/** A game's positions, and each faction's share of its win. */
export interface Sample {
  positions: Position[];
  shares: number[];
}

export function positionOf(state: StoredState, skilled: FactionId[]): Position {
  const { factions, lastTurn } = state.options;
  const [first] = modified(state, 'defaultWins', [], {}).toSorted((a, b) => a.rank - b.rank);
  const entrants = factions.map((faction): Entrant => {
    const garrisons = strongholdsOf(state, faction).map((id) => fightersIn(groupIn(state, faction, id)));
    const [reserves, tanks] = [sizeOf(reservesOf(state, faction)), sizeOf(tanksOf(state, faction))];
    const all = totalOf(state.players[faction].forces);
    const { held, needed } = standingOf(state, faction);
    return {
      faction,
      ally: factions.indexOf(allyOf(state, faction)!),
      strongholds: garrisons.length,
      garrisons: sum(garrisons.map(Math.sqrt)),
      city: Number(occupiesCity(state, faction)),
      forces: fightersIn(all) - reserves - tanks,
      reserves,
      tanks,
      spice: state.secrets[faction].spice,
      purse: purseOf(state, faction),
      cards: cardsIn(state.secrets[faction].hand),
      strengths: strengthsOf(state, faction),
      advisors: all.advisor ?? 0,
      freeRevivals: freeRevivalsOf(state, faction),
      short: needed - held,
      byDefault: first?.winners.includes(faction) ? 1 / first.winners.length : 0,
      isSkilled: skilled.includes(faction),
    };
  });
  return { entrants, isAdvanced: isAdvanced(state), turn: state.turn, turnsLeft: lastTurn - state.turn + 1 };
}

/** Each faction's share of the win, by the weights as they now stand. */
export function sharesIn({ entrants, isAdvanced, turn, turnsLeft }: Position): number[] {
  const runners = entrants.map((each): Runner => ({
    merit:
      factionMerit(each.faction, isAdvanced) +
      cardsMerit(each.cards) +
      leadersMerit(each.strengths) +
      boardMerit(each, turn) +
      reservesMerit(each.reserves, each.tanks, each.freeRevivals) +
      spiceMerit(each.spice, each.purse) +
      each.advisors * WEIGHTS.advisor +
      (each.isSkilled ? WEIGHTS.skill : 0),
    asPartner: partnerMerit(each.faction),
    ally: null,
    brink: Number(each.short <= 1),
    near: Number(each.short <= 2),
    byDefault: each.byDefault,
  }));
  for (const [at, { ally }] of entrants.entries()) runners[at]!.ally = runners[ally] ?? null;
  return runners.map((runner) => shareIn(runners, runner, turnsLeft));
}
