// The few shapes that every chart is built from.
import type { AnyStateNodeConfig } from 'xstate';
import type { Phase } from '../engine/ids.js';
import { learn } from '../engine/learned/learn.js';
import { applyAnswer } from '../engine/prompts/apply.js';
import type { Accepted } from '../engine/prompts/answer.js';
import type { AnyQuestion } from '../engine/prompts/question.js';
import type { State } from '../engine/state.js';
import { closePhase, finishStep, isSettled, openPhase } from '../engine/turn.js';

export type Chart = AnyStateNodeConfig;
export type Rule = (state: State) => void;
export type Test = (state: State) => boolean;

export interface Context {
  state: State;
}

/** A checked answer. Its type is the question's kind when the turn asked it, and otherwise where it was asked. */
export interface AnswerEvent {
  type: string;
  accepted: Accepted;
}

/** Each move runs on a copy of the state that is its own (see `advance`), so a rule simply changes it. */
export function step(rule: (state: State, event: AnswerEvent) => void): Chart['entry'] {
  return ({ context: { state }, event }: { context: Context; event: unknown }) => {
    const logged = state.log.length;
    rule(state, event as AnswerEvent);
    finishStep(state);
    // Where a move ends can be a secret, and where a step ends is not.
    if (state.log.length > logged) learn(state, state.log.slice(logged));
  };
}

export const takeAnswer = { actions: step((state, { accepted }) => applyAnswer(state, accepted)) };

export const guardOf =
  (test: Test) =>
  ({ context }: { context: Context }): boolean =>
    test(context.state);

/** Where a state leads: each target with its test, in order, and last the target that needs none. */
export type Exits = (string | [target: string, when: Test])[];

const exitsOf = (exits: Exits, isReady: Test): object[] =>
  exits.map((exit) => {
    const [target, when] = typeof exit === 'string' ? [exit] : exit;
    return { target, reenter: true, guard: guardOf((state) => isReady(state) && (when?.(state) ?? true)) };
  });

interface Stage {
  does?: Rule;
  /** The question that `does` may put to the players. */
  asks?: AnyQuestion;
  then: Exits;
}

/** A state of the turn. It acts on entry, and moves on only when every answer is in and nothing interrupts. */
export const stage = ({ does, asks, then }: Stage): Chart => ({
  entry: does && step(does),
  on: asks && { [asks.kind]: takeAnswer },
  always: exitsOf(then, isSettled),
});

interface PhaseChart {
  /** Where the phase begins once it has opened. */
  begins: Exits;
  /** They end at `closing`. */
  states: Record<string, Chart>;
  next: Exits;
  /** What the state must hold from one of the states to a later one. A stored position is checked against it. */
  needs?: [first: string, last: string, test: Test][];
}

function withNeeds({ states, needs = [] }: PhaseChart): Record<string, Chart> {
  const names = Object.keys(states);
  const needsAt = (at: number): Test[] =>
    needs.flatMap(([first, last, test]) => (names.indexOf(first) <= at && at <= names.indexOf(last) ? [test] : []));
  return Object.fromEntries(names.map((name, at) => [name, { ...states[name], meta: { needs: needsAt(at) } }]));
}

export const phaseChart = (phase: Phase, chart: PhaseChart): Chart => ({
  id: phase,
  initial: 'opening',
  states: {
    opening: stage({ does: (state) => openPhase(state, phase), then: chart.begins }),
    ...withNeeds(chart),
    closing: stage({ does: (state) => closePhase(state, phase), then: chart.next }),
  },
});
