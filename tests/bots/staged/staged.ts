// A position with one right idea, cut down from a game in which a bot missed it.
import type { BotLevel } from '../../../src/bots/levels.js';
import { type Action, type Answer, type FactionId, nextMove, play } from '../../../src/headless.js';
import { atPhase, type Staging, type Table } from '../../table.js';
import { botAt } from '../ask.js';

/** The seat plays until the goal is due, and the others pass. The rules then say whether it is met. */
export interface Goal {
  isDue(table: Table, seat: FactionId): boolean;
  isMet(table: Table, seat: FactionId): boolean;
}

/** Answers in their order, each under its prompt's kind, or that and "again". Any other prompt is passed. */
type Line = Record<string, Answer>;

export interface Staged {
  title: string;
  seat: FactionId;
  table(): Table;
  goal: Goal;
  solution: Line;
  blunder: Line;
}

function isSolved({ table: stage, seat, goal }: Staged, next: (table: Table) => Action | null | undefined) {
  const table = stage();
  while (!table.view().result && !goal.isDue(table, seat)) {
    const action = next(table);
    const outcome = action && play(table.game, action);
    if (outcome && !outcome.ok) throw new Error(outcome.refusal.message);
    if (outcome) table.game = outcome.game;
    else table.pass();
  }
  return goal.isMet(table, seat);
}

export function isSolvedByLine(staged: Staged, line: Line) {
  const left = Object.entries(line).map(([name, answer]) => ({ kind: name.replace(' again', ''), answer }));
  const result = isSolved(staged, (table) => {
    const next = left[0] && table.has(staged.seat, left[0].kind) && left.shift();
    return next ? table.action(staged.seat, next.kind, next.answer) : null;
  });
  if (left.length > 0) throw new Error(`The line was never asked for ${left[0].kind}.`);
  return result;
}

export const isSolvedByBot = (staged: Staged, level: BotLevel, seed: number) =>
  isSolved(staged, ({ game }) => nextMove(game, { [staged.seat]: botAt(level, seed) }));

export const [ARRAKEEN, CARTHAG, TABR] = ['arrakeen:10', 'carthag:11', 'sietch-tabr:14'];
export const [HABBANYA, TUEKS, HMS] = ['habbanya-sietch:17', 'tueks-sietch:5', 'hidden-mobile-stronghold'];

/** From each place to its ordinary forces, or to those and its elites. */
export const on = (counts: Record<string, number | [number, number]>) =>
  Object.fromEntries(
    Object.entries(counts).map(([place, count]) => {
      const [normal, elite] = [count].flat();
      return [place, { ...(normal > 0 && { normal }), ...(elite && { elite }) }];
    }),
  );

export const sending = (count: number | [number, number], from: string, to: string) => ({
  forces: on({ [from]: count }),
  to,
});

/** By default in turn 4 of the Basic game. The hands of those in `seen` have been shown. */
export const stagedAt =
  (phase: Staging['phase'], { seen = [], ...staging }: Staging & { seen?: FactionId[] }) =>
  () => {
    const table = atPhase(phase, { turn: 4, ...staging });
    const { players, secrets } = table.game.position.state;
    for (const seat of seen) players[seat].shownCards = [...secrets[seat].hand];
    return table;
  };
