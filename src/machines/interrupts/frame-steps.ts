// The shapes that the interruptions' charts are built from. A frame stores its own step, so it resumes there
// after a nested interruption or a reload, with no history state and no entry action run twice.
import { chartOf, type Frame, type FrameKind } from '../../engine/interrupts/frames.js';
import type { Exit } from '../../engine/interrupts/procedure.js';
import { closeTop } from '../../engine/interrupts/stack.js';
import type { State } from '../../engine/state.js';
import { type Chart, guardOf, step } from '../steps.js';

const IDLE = '#idle';
/** Tags a state that can end its frame. Any other goes to `idle` only to make way for a nested frame. */
export const CLOSES = 'closes';

type FrameRule<Kind extends FrameKind> = (state: State, frame: Frame<Kind>) => void;

interface FrameState<Kind extends FrameKind> {
  /** Runs once, on the way in. */
  does?: FrameRule<Kind>;
  on?: Chart['on'];
  /** Taken when the frame is on top. A state with none closes the frame. */
  then?: Exit<Kind>[];
  /** The answer that it waits for closes the frame. */
  closes?: true;
}

export interface Interruption {
  chart: Chart;
  /** The ways in from `idle`: one to open a new frame, and one for each step that it can resume at. */
  entrances: object[];
}

const isAt =
  (id: string, at: string) =>
  (state: State): boolean => {
    const frame = state.stack.at(-1);
    return frame?.step === at && chartOf(frame) === id;
  };

/** The first of the states is where a new frame opens. */
export function interruption<Kind extends FrameKind>(
  kind: Kind,
  states: Record<string, FrameState<Kind>>,
  id: string = kind,
): Interruption {
  const topOf = (state: State): Frame<Kind> => state.stack.at(-1) as unknown as Frame<Kind>;
  const [first = ''] = Object.keys(states);

  const goTo = (name: string): object => ({
    target: `#${id}.${name}`,
    actions: step((state) => {
      const [frame, { does, then }] = [topOf(state), states[name]!];
      frame.step = name;
      if ('way' in frame) frame.way = null;
      if (!then) closeTop(state);
      does?.(state, frame);
    }),
  });

  const stateOf = (name: string, { on, then, closes }: FrameState<Kind>): Chart => ({
    tags: closes || !then ? [CLOSES] : [],
    on,
    always: [
      { target: IDLE, guard: guardOf((state) => !then || !isAt(id, name)(state)) },
      ...(then ?? []).map((exit) => {
        const [target, when] = typeof exit === 'string' ? [exit] : exit;
        return { ...goTo(target), guard: guardOf((state) => when?.(state, topOf(state)) ?? true) };
      }),
    ],
  });

  const entries = Object.entries(states);
  return {
    chart: {
      id,
      initial: first,
      states: Object.fromEntries(entries.map(([name, state]) => [name, stateOf(name, state)])),
    },
    entrances: [
      { ...goTo(first), guard: guardOf(isAt(id, 'new')) },
      ...entries
        .filter(([, { then }]) => then)
        .map(([name]) => ({ target: `#${id}.${name}`, guard: guardOf(isAt(id, name)) })),
    ],
  };
}
