// What counts toward a win, and who has won.
import { strongholdsOn } from './board/annexes.js';
import { isStronghold } from './board/map.js';
import { controls } from './board/presence.js';
import type { FactionId, RuleId, TerritoryId } from './ids.js';
import { distinct } from './lists.js';
import { modified } from './powers/power.js';
import { allyOf, withAlly } from './seating.js';
import type { Known, Result, State, Table } from './state.js';
import { defineWords, type Words } from './words/catalogue.js';

const words = defineWords('mentat', {
  standing: ['secrecy.game-end', '{seat} ended the turn with {amount} spice. Strongholds: {count}.', 'untold'],
});

const victories = new Map<Result['by'], Words<string>>();

/** How the log tells of one way to win. */
export function defineVictory(by: Result['by'], rule: RuleId, text: string): void {
  victories.set(by, defineWords('victory', { [by]: [rule, text] }));
}

defineVictory('strongholds', 'victory.precedence', '{factions} won by holding enough strongholds.');
defineVictory(
  'most-strongholds',
  'victory.most-strongholds',
  '{factions} won with the most strongholds after the last turn.',
);

/** The territories that count toward a win. */
export const goalsOn = (table: Table): TerritoryId[] => modified(table as Known, 'goals', strongholdsOn(table), {});

export const isGoal = (table: Table, territory: TerritoryId): boolean =>
  isStronghold(territory) || goalsOn(table).includes(territory);

/** Those that count for one faction. */
export const goalsOf = (table: Table, seat: FactionId): TerritoryId[] =>
  goalsOn(table).filter((territory) =>
    modified(table as Known, 'holdsGoal', controls(table, seat, territory), { seat, territory }),
  );

export const goalsNeeded = (table: Table, isShared: boolean): number =>
  modified(table as Known, 'goalsNeeded', isShared || table.options.factions.length === 2 ? 4 : 3, { isShared });

export const strongholdsNeeded = (table: Table, seat: FactionId): number =>
  goalsNeeded(table, allyOf(table, seat) !== null);

/** What counts as strongholds for these factions besides those on the board. */
export const extraStrongholdsOf = (known: Known, side: FactionId[]): number =>
  modified(known, 'extraStrongholds', 0, { side });

const heldBy = (known: Known, side: FactionId[]): number =>
  distinct(side.flatMap((each) => goalsOf(known, each))).length + extraStrongholdsOf(known, side);

/** The strongholds that count for a player and their ally, and how many they need to win. */
export const standingOf = (known: Known, seat: FactionId): { held: number; needed: number } => ({
  held: heldBy(known, withAlly(known, seat)),
  needed: strongholdsNeeded(known, seat),
});

function mostStrongholds(table: Known): Result {
  const count = (seat: FactionId): number => heldBy(table, [seat]);
  const most = Math.max(...table.options.factions.map(count));
  const leaders = table.options.factions.filter((seat) => count(seat) === most);
  return { winners: distinct(leaders.flatMap((seat) => withAlly(table, seat))), by: 'most-strongholds' };
}

/** Who would win if the Mentat Pause were now, before any prediction. */
export function apparentResult(known: Known): Result | null {
  const winners = known.options.factions.filter((seat) => {
    const { held, needed } = standingOf(known, seat);
    return modified(known, 'hasWon', held >= needed, { seat });
  });
  if (winners.length > 0) return { winners, by: 'strongholds' };
  if (known.turn < known.options.lastTurn) return null;
  const [first] = modified(known, 'defaultWins', [], {}).toSorted((a, b) => a.rank - b.rank);
  return first ? { winners: first.winners, by: first.by } : mostStrongholds(known);
}

export function checkVictory(state: State): void {
  for (const seat of state.options.factions) {
    // Nobody reads these until the game is over.
    words.log(state, 'standing', { seat, amount: state.secrets[seat].spice, count: heldBy(state, [seat]) }, []);
  }
  const apparent = apparentResult(state);
  if (!apparent) return;
  const { winners, by } = modified(state, 'result', apparent, {});
  state.result = { winners: winners.toSorted(), by };
  victories.get(by)!.log(state, by, { factions: state.result.winners });
}
