// Starting a game and playing a move: the only two ways in which the chart is run.
import type { AnyMachineSnapshot, StateValue } from 'xstate';

import { differenceOf } from '../engine/difference.js';
import type { Action, Game, Position } from '../engine/game.js';
import { audienceOf } from '../engine/prompts/apply.js';
import { type Accepted, checkAction, explain, readAction, type Refusal } from '../engine/prompts/check.js';
import type { State, StoredState } from '../engine/state.js';
import { knownTo } from '../engine/view.js';
import type { LogEntry } from '../engine/words/facts.js';
import { workingCopyOf } from '../engine/working-copy.js';
import { gameMachine } from './game.js';
import { sharedScope } from './scope.js';
import type { AnswerEvent, Context, Test } from './steps.js';

export type Outcome = { ok: true; game: Game } | { ok: false; refusal: Refusal };

export const UNSTARTED = { turn: 'unstarted', interrupt: 'idle' };

/** A game rests in only a few hundred combinations of states. */
const snapshots = new Map<string, AnyMachineSnapshot>();

function snapshotOf({ chart }: Position): AnyMachineSnapshot {
  const key = JSON.stringify(chart);
  if (!snapshots.has(key)) snapshots.set(key, gameMachine.resolveState({ value: chart as StateValue, context: {} }));
  return snapshots.get(key)!;
}

/** The snapshot that a move starts from. It has its own copy of the state, so the old position stays as it is. */
function workingSnapshot(position: Position): AnyMachineSnapshot {
  return { ...snapshotOf(position), context: { state: workingCopyOf(position.state) } satisfies Context };
}

function advance(position: Position, event: AnswerEvent | { type: 'start' }): { position: Position; log: LogEntry[] } {
  const snapshot = gameMachine.transition(workingSnapshot(position), event, sharedScope());
  if (snapshot.status === 'error') throw snapshot.error;
  const { log, raised: _, ...state } = (snapshot.context as Context).state;
  return { position: { chart: snapshot.value, state }, log };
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

/** Gives the game after the action, or a refusal. The game passed in never changes. */
export function play(game: Game, given: Action): Outcome {
  const { state } = game.position;
  const read = readAction(given);
  if (!read.ok) return explain(read);
  const accepted = checkAction(knownTo(state, read.seat), read);
  if (!accepted.ok) return explain(accepted);

  const { open, reply, answer } = accepted;
  const { position, log } = advance(game.position, eventOf(accepted));
  const audience = audienceOf(state, accepted);
  const move = {
    number: game.history.move.number + 1,
    action: { seat: open.seat, prompt: open.id, answer: open.source === 'window' ? { reply, ...answer } : answer },
    ...(audience && { audience }),
    log,
    difference: differenceOf(game.position, position),
  };
  return { ok: true, game: { position, history: { move, earlier: game.history } } };
}

/** Throws if a stored position's chart states are not this chart's, or are not where its state is waiting. */
export function checkChart(position: Position): void {
  let snapshot: AnyMachineSnapshot;
  try {
    snapshot = snapshotOf(position);
  } catch (cause) {
    throw new Error(`The chart has no state ${JSON.stringify(position.chart)}`, { cause });
  }
  const { phase, stack, asked, result } = position.state;
  const frame = stack.at(-1);
  const interrupt = frame ? { [frame.kind]: frame.step } : 'idle';
  const isWaiting = result !== null || frame !== undefined || asked !== null;
  const takesAnswer = !asked || snapshot.can({ type: asked.question });
  const isWhole = differenceOf(snapshot.value as object, position.chart as object).length === 0;
  const needs = Object.values(snapshot.getMeta()).flatMap((meta) => (meta as { needs: Test[] }).needs);
  const fits = isWhole && snapshot.matches({ turn: phase, interrupt }) && isWaiting && takesAnswer;
  if (!fits || !needs.every((test) => test(position.state as State))) {
    throw new Error(`The chart state ${JSON.stringify(position.chart)} does not fit the position`);
  }
}
