// The game's chart with the engine taken out. Its guards answer from a tape, so it takes a real game's very steps.
import { type AnyMachineSnapshot, type AnyStateMachine, createMachine, type StateValue } from 'xstate';
import { copyOf } from '../../src/engine/copy.js';
import type { Action, Game } from '../../src/engine/game.js';
import type { Accepted } from '../../src/engine/prompts/answer.js';
import { checkAction } from '../../src/engine/prompts/check.js';
import { knownTo } from '../../src/engine/view.js';
import { machineWith } from '../../src/machines/game.js';
import { eventOf } from '../../src/machines/play.js';
import { sharedScope, watchSteps } from '../../src/machines/scope.js';

type Part = (...given: unknown[]) => unknown;

function rebuilt(replace: (part: Part, key: string) => unknown): AnyStateMachine {
  const copy = (value: unknown, key: string): unknown => {
    if (typeof value === 'function') return replace(value as Part, key);
    if (Array.isArray(value)) return value.map((each) => copy(each, key));
    if (typeof value !== 'object' || value === null || key === 'meta') return value;
    return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, copy(each, name)]));
  };
  return createMachine(copy(machineWith([]).config, '') as never);
}

export interface Tape {
  start: StateValue;
  events: { type: string }[];
  verdicts: unknown[];
  steps: number;
  end: StateValue;
}

let verdicts: unknown[] = [];
let read = 0;

const recorder = rebuilt((part, key) =>
  key === 'guard' ? (...given: unknown[]) => verdicts[verdicts.push(part(...given)) - 1] : part,
);
const bare = rebuilt((_, key) => (key === 'guard' ? () => verdicts[read++] : () => undefined));

export function tapeOf({ position }: Game, actions: Action[]): Tape {
  const context = { state: { ...copyOf(position.state), log: [], raised: [] } };
  let snapshot: AnyMachineSnapshot = recorder.resolveState({ value: position.chart as StateValue, context });
  let steps = 0;
  verdicts = [];
  const stop = watchSteps(() => steps++);
  const events = actions.map((action) => {
    const event = eventOf(
      checkAction(knownTo({ chart: snapshot.value, state: snapshot.context.state }, action.seat), action) as Accepted,
    );
    snapshot = recorder.transition(snapshot, event, sharedScope());
    return { type: event.type };
  });
  stop();
  return { start: position.chart as StateValue, events, verdicts, steps, end: snapshot.value };
}

export function playBare(tape: Tape): void {
  [verdicts, read] = [tape.verdicts, 0];
  let snapshot: AnyMachineSnapshot = bare.resolveState({ value: tape.start, context: {} });
  for (const event of tape.events) snapshot = bare.transition(snapshot, event, sharedScope());
  if (read !== verdicts.length || !snapshot.matches(tape.end)) throw new Error('The bare chart took other steps.');
}
