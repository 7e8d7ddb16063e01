// A pack's procedure of several decisions. It is plain data, from which `machines/` makes a chart like any other.
import type { FactionId, RuleId } from '../ids.js';
import type { State } from '../state.js';
import { addTexts } from '../words/catalogue.js';
import type { Facts } from '../words/facts.js';
import type { Frame, FrameKind } from './frames.js';
import { frameOf, raise } from './stack.js';

export type StateWords = [name: string, rule: RuleId, description: string];

/** Where a step leads: each target with its test, in order, and last the target that needs none. */
export type Exit<Kind extends FrameKind> =
  string | [target: string, when: (state: State, frame: Frame<Kind>) => boolean];

interface Step {
  words: StateWords;
  /** Runs once, on the way in. The step lasts until all that this raises is over. */
  does?(state: State, frame: Frame<'procedure'>): void;
  /** A step with none ends the procedure. None may lead straight to itself: XState would stop there. */
  then?: Exit<'procedure'>[];
}

export interface Procedure {
  /** Its state in the chart. A saved game holds this, and the names of the steps. */
  id: string;
  words: StateWords;
  /** It begins at the first. */
  steps: Record<string, Step>;
}

export const wordsOf = ({ id, words, steps }: Procedure): Record<string, StateWords> =>
  Object.fromEntries([[id, words], ...Object.entries(steps).map(([name, step]) => [`${id}.${name}`, step.words])]);

export function addStateWords(words: Record<string, StateWords>): void {
  for (const [id, [name, , description]] of Object.entries(words))
    addTexts('state', { [id]: name, [`${id}/description`]: description });
}

export function defineProcedure(procedure: Procedure): Procedure {
  addStateWords(wordsOf(procedure));
  return procedure;
}

/** A power must list it among its `procedures`. */
export function begin(state: State, { id }: Procedure, seat: FactionId, about: Facts = {}): void {
  raise(state, 'procedure', { procedure: id, seat, about, way: null });
}

/** For an answer or an advantage that settles how the step that raised it goes on. */
export function leadTo(state: State, way: string, about: Facts = {}): void {
  const frame = frameOf(state, 'procedure');
  frame.way = way;
  Object.assign(frame.about, about);
}

/** The exits that `leadTo` can take. */
export const ways = (...targets: string[]): Exit<'procedure'>[] =>
  targets.map((target) => [target, (_, { way }) => way === target]);
