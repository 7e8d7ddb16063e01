// What a schema cannot see: that a position is one of a real game, and that its moves lead to it.
import * as v from 'valibot';
import { type Change, isEqual, reverted } from '../engine/difference.js';
import type { Move, Position } from '../engine/game.js';
import { brokenInvariants, invariantsOfARun } from '../engine/invariants.js';
import { without } from '../engine/lists.js';
import { FACTIONS, fromOptions } from '../engine/packs/box.js';
import type { State, StoredState } from '../engine/state.js';
import { BadSave, blaming, parsed } from './bad-save.js';
import * as schema from './schema/file.js';
import { isTree } from '../engine/difference.js';
import { type Schema, type Whole } from './schema/parts.js';

/**
 * Throws if the game's chart has no such states, or else gives what those states need of any position.
 * It is handed in, since storage knows nothing of the charts.
 */
export type ChartCheck = (position: Position) => ((state: State) => boolean)[];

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

const strangersTo = fromOptions(({ factions }) => without(FACTIONS, factions));

function checkSeated(state: StoredState): void {
  const path = pathTo(strangersTo(state.options), state);
  if (path) throw new BadSave('invalid', `position.state.${path.join('.')}`, 'That faction is not in this game.');
}

function checkInvariants(state: StoredState, faultsIn = brokenInvariants): void {
  const [broken] = blaming('position.state', () => faultsIn(state));
  if (broken) throw new BadSave('invalid', 'position.state', broken);
}

export function checkedPosition(value: unknown, checkChart: ChartCheck): Position {
  const position = parsed(schema.position, value, 'position');
  checkSeated(position.state);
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

/** Whether the smallest part around a change that has a schema of its own is sound, and names no stranger. */
function isSoundAt(position: Position, { at }: Change): boolean {
  let [part, value]: [Schema<unknown>, unknown] = [schema.position, position];
  let isSaid = false;
  for (const key of at) {
    const whole = ('wrapped' in part ? part.wrapped : part) as Partial<Whole>;
    const inner = isTree(value) && whole.partAt?.(key);
    if (!inner) break;
    [part, value] = [inner, (value as Record<string, unknown>)[key]];
    isSaid ||= WORDS.has(key);
  }
  // Who is a stranger depends on the options.
  if (at.length < 2 || at[1] === 'options') return at[0] === 'chart' && v.is(schema.chart, position.chart);
  return v.is(part, value) && (isSaid || at[0] === 'chart' || !pathTo(strangersTo(position.state.options), value));
}

/** Only what a move touched is read again, which makes a long game many times quicker to check. */
function checkTouched(position: Position, changes: Change[]): void {
  if (changes.every((change) => isSoundAt(position, change))) return;
  parsed(schema.position, position, 'position');
  checkSeated(position.state);
}

/**
 * Gives a function to call with each move, the latest first. It undoes the move and checks the position before it,
 * since history, taking back and branching can make any of those the one that is shown or played.
 */
export function rewinder(latest: Position, checkChart: ChartCheck): (move: Move, field: string) => void {
  let position = latest;
  const [needsOf, faultsIn] = [new Map<string, ReturnType<ChartCheck>>(), invariantsOfARun()];
  return ({ difference }, field) => {
    position = undone(position, difference, field);
    try {
      checkTouched(position, difference);
      checkInvariants(position.state, faultsIn);
      const { phase, asked, stack, result } = position.state;
      const chart = JSON.stringify([
        position.chart,
        phase,
        asked?.question,
        stack.at(-1)?.kind,
        stack.at(-1)?.step,
        !result,
      ]);
      blaming('position.chart', () => {
        if (!needsOf.get(chart)?.every((test) => test(position.state as State)))
          needsOf.set(chart, checkChart(position));
      });
    } catch (error) {
      if (!(error instanceof BadSave)) throw error;
      throw new BadSave('invalid', `${field}.difference`, `Before this move, ${error.field}: ${error.detail}`);
    }
  };
}
