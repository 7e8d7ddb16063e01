// Starting a game and playing a move: the only two ways in which the chart is run.
import type { AnyMachineSnapshot, AnyStateMachine, StateValue } from 'xstate';

import { runAheadWith } from '../engine/ahead.js';
import { differenceOf } from '../engine/difference.js';
import type { Action, ChartValue, Game, Move, Position } from '../engine/game.js';
import { chartOf } from '../engine/interrupts/frames.js';
import { withLazy } from '../engine/lazy.js';
import { fromOptions } from '../engine/packs/box.js';
import { proceduresOf } from '../engine/powers/power.js';
import type { Accepted } from '../engine/prompts/answer.js';
import { audienceOf } from '../engine/prompts/apply.js';
import { checkAction, checkedAhead, explain, readAction, type Refusal } from '../engine/prompts/check.js';
import type { State, StoredState, Table } from '../engine/state.js';
import { knownTo } from '../engine/view.js';
import type { Refused } from '../engine/words/catalogue.js';
import type { LogEntry } from '../engine/words/facts.js';
import { workingCopyOf } from '../engine/working-copy.js';
import { machineWith } from './game.js';
import { rehearsalScope, sharedScope } from './scope.js';
import type { AnswerEvent, Context, Test } from './steps.js';

export type Outcome = { ok: true; game: Game } | { ok: false; refusal: Refusal };

type GameEvent = AnswerEvent | { type: 'start' };

export const UNSTARTED = { turn: 'unstarted', interrupt: 'idle' };

/** A game's machine, and the few hundred combinations of states in which it has rested. */
const snapshots = new Map<AnyStateMachine, Map<string, AnyMachineSnapshot>>();
const machineOf = fromOptions((options) => machineWith(proceduresOf({ options })));

function snapshotOf(chart: ChartValue, { options }: Table): AnyMachineSnapshot {
  const [machine, key] = [machineOf(options), JSON.stringify(chart)];
  const known = snapshots.get(machine) ?? snapshots.set(machine, new Map()).get(machine)!;
  if (!known.has(key)) known.set(key, machine.resolveState({ value: chart as StateValue, context: {} }));
  return known.get(key)!;
}

/** Runs the chart until it next waits. It changes `state`, which must be the move's own copy. */
function run(chart: ChartValue, state: State, event: GameEvent, scope = sharedScope()): ChartValue {
  const start = { ...snapshotOf(chart, state), context: { state } satisfies Context };
  const snapshot = start.machine.transition(start, event, scope);
  if (snapshot.status === 'error') throw snapshot.error;
  return snapshot.value;
}

runAheadWith((chart, state, accepted) => run(chart, state, eventOf(accepted), rehearsalScope()));

function advance(position: Position, event: GameEvent): { position: Position; log: LogEntry[] } {
  const working = workingCopyOf(position.state);
  const chart = run(position.chart, working, event);
  const { log, raised: _, ...state } = working;
  return { position: { chart, state }, log };
}

/** Starts the chart on a table that has been laid. */
export function begin(state: StoredState): Game {
  const { position, log } = advance({ chart: UNSTARTED, state }, { type: 'start' });
  return { position, history: { move: { number: 0, action: null, log, difference: [] }, earlier: null } };
}

export function eventOf(accepted: Accepted): AnswerEvent {
  const { source, question } = accepted.open;
  return { type: source === 'turn' ? question.kind : source, accepted };
}

function check(position: Position, given: Action): Accepted | Refused {
  const read = readAction(given);
  return read.ok ? checkAction(knownTo(position, read.seat), read) : read;
}

/** Gives the game after the action, or a refusal. The game passed in never changes. */
export function play(game: Game, given: Action): Outcome {
  const { state } = game.position;
  const accepted = checkedAhead(state, given) ?? check(game.position, given);
  if (!accepted.ok) return explain(accepted);

  const { open, reply, answer } = accepted;
  const { position, log } = advance(game.position, eventOf(accepted));
  const audience = audienceOf(state, accepted);
  const before = game.position;
  const made: Omit<Move, 'difference'> = {
    number: game.history.move.number + 1,
    action: { seat: open.seat, prompt: open.id, answer: open.source === 'window' ? { reply, ...answer } : answer },
    log,
  };
  if (audience) made.audience = audience;
  // Only a game that is stored or stepped through needs its differences.
  const move = withLazy(made, 'difference', () => differenceOf(before, position));
  return { ok: true, game: { position, history: { move, earlier: game.history } } };
}

/** Throws if a stored position's chart states are not this chart's, or are not where its state is waiting. Gives what they need. */
export function checkChart(position: Position): Test[] {
  let snapshot: AnyMachineSnapshot;
  try {
    snapshot = snapshotOf(position.chart, position.state);
  } catch (cause) {
    throw new Error(`The chart has no state ${JSON.stringify(position.chart)}`, { cause });
  }
  const { phase, stack, asked, result } = position.state;
  const frame = stack.at(-1);
  const interrupt = frame ? { [chartOf(frame)]: frame.step } : 'idle';
  const isWaiting = result !== null || frame !== undefined || asked !== null;
  const takesAnswer = !asked || snapshot.can({ type: asked.question });
  const isWhole = differenceOf(snapshot.value as object, position.chart as object).length === 0;
  const needs = Object.values(snapshot.getMeta()).flatMap((meta) => (meta as { needs: Test[] }).needs);
  const fits = isWhole && snapshot.matches({ turn: phase, interrupt }) && isWaiting && takesAnswer;
  if (!fits || !needs.every((test) => test(position.state as State))) {
    throw new Error(`The chart state ${JSON.stringify(position.chart)} does not fit the position`);
  }
  return needs;
}
