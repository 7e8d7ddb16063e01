// What a schema cannot see: that a position is one of a real game, and that its moves lead to it.
import { type Change, isEqual, reverted } from '../engine/difference.js';
import type { Move, Position } from '../engine/game.js';
import { brokenInvariants } from '../engine/invariants.js';
import { FACTIONS } from '../engine/packs/box.js';
import { isSeated, type StoredState } from '../engine/state.js';
import { BadSave, blaming, parsed } from './bad-save.js';
import * as schema from './schema/file.js';
import type { Schema } from './schema/parts.js';
import { state as stateSchema } from './schema/state.js';

/** Throws if the game's chart has no such states. It is handed in, since storage knows nothing of the charts. */
export type ChartCheck = (position: Position) => void;

/** What is said, which may name anyone, and what the packs check for themselves. */
const WORDS = new Set(['text', 'claim', 'said', 'answer', 'about', 'packs']);

/** The path to the first of these factions in a value. */
function pathTo(strangers: unknown[], value: unknown): string[] | null {
  if (typeof value !== 'object') return strangers.includes(value) ? [] : null;
  for (const key in value) {
    const path = WORDS.has(key) ? null : pathTo(strangers, value[key as keyof typeof value]);
    if (path) return [key, ...path];
  }
  return null;
}

function checkInvariants(state: StoredState): void {
  const strangers = FACTIONS.filter((faction) => !isSeated(state, faction));
  const path = strangers.length > 0 && pathTo(strangers, state);
  if (path) throw new BadSave('invalid', `position.state.${path.join('.')}`, 'That faction is not in this game.');
  const [broken] = blaming('position.state', () => brokenInvariants(state));
  if (broken) throw new BadSave('invalid', 'position.state', broken);
}

export function checkedPosition(value: unknown, checkChart: ChartCheck): Position {
  const position = parsed(schema.position, value, 'position');
  checkInvariants(position.state);
  blaming('position.chart', () => checkChart(position));
  return position;
}

/** One move of a run that is numbered without a gap. */
export function checkedMove(value: unknown, number: number, field: string): Move {
  const move = parsed(schema.move, value, field);
  if (move.number !== number) {
    throw new BadSave('invalid', `${field}.number`, `Expected ${number} but received ${move.number}`);
  }
  if ((move.action === null) !== (number === 0)) {
    throw new BadSave('invalid', `${field}.action`, 'The deal has no action, and every other move has one.');
  }
  return move;
}

function checkLeft({ at, to }: Change, found: unknown): void {
  if (isEqual(found, to)) return;
  throw new Error(`It leaves position.${at.join('.')} as ${JSON.stringify(to)}, but that is ${JSON.stringify(found)}.`);
}

/** The position before a move. Throws if the move does not lead to this one. */
export const undone = <Value extends object>(position: Value, difference: Change[], field: string): Value =>
  blaming(`${field}.difference`, () => reverted(position, difference.toReversed(), checkLeft));

/** Only the parts that a move touched are parsed again, which makes a long game several times quicker to check. */
function checkTouched(position: Position, changes: Change[]): void {
  const parts: Record<string, Schema<unknown> | undefined> = stateSchema.entries;
  for (const part of new Set(changes.map(({ at }) => (at[0] === 'state' ? at[1] : at[0] === 'chart' && null)))) {
    if (part === null) parsed(schema.chart, position.chart, 'position.chart');
    else if (!part || !Object.hasOwn(parts, part)) parsed(schema.position, position, 'position');
    else parsed(parts[part]!, position.state[part as keyof StoredState], `position.state.${part}`);
  }
}

/**
 * Gives a function to call with each move, the latest first. It undoes the move and checks the position before it,
 * since history, taking back and branching can make any of those the one that is shown or played.
 */
export function rewinder(latest: Position, checkChart: ChartCheck): (move: Move, field: string) => void {
  let position = latest;
  const goodCharts = new Set<string>();
  return ({ difference }, field) => {
    position = undone(position, difference, field);
    try {
      checkTouched(position, difference);
      checkInvariants(position.state);
      const { phase, asked, stack, result } = position.state;
      const chart = JSON.stringify([
        position.chart,
        phase,
        asked?.question,
        stack.at(-1)?.kind,
        stack.at(-1)?.step,
        !result,
      ]);
      if (!goodCharts.has(chart)) blaming('position.chart', () => checkChart(position));
      goodCharts.add(chart);
    } catch (error) {
      if (!(error instanceof BadSave)) throw error;
      throw new BadSave('invalid', `${field}.difference`, `Before this move, ${error.field}: ${error.detail}`);
    }
  };
}
