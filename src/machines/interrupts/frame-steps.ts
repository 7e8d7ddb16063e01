// The shapes that the interruptions' charts are built from. A frame stores its own step, so it resumes there
// after a nested interruption or a reload, with no history state and no entry action run twice.
import type { Frame, FrameKind } from '../../engine/interrupts/frames.js';
import { closeTop } from '../../engine/interrupts/stack.js';
import type { State } from '../../engine/state.js';
import { type Chart, guardOf, step } from '../steps.js';

const IDLE = '#idle';
/** Tags a state that can end its frame. Any other goes to `idle` only to make way for a nested frame. */
export const CLOSES = 'closes';

type FrameRule<Kind extends FrameKind> = (state: State, frame: Frame<Kind>) => void;
type FrameExit<Kind extends FrameKind> = string | [target: string, when: (state: State, frame: Frame<Kind>) => boolean];

interface FrameState<Kind extends FrameKind> {
  /** Runs once, on the way in. */
  does?: FrameRule<Kind>;
  on?: Chart['on'];
  /** Taken when the frame is on top. A state with none closes the frame. */
  then?: FrameExit<Kind>[];
  /** The answer that it waits for closes the frame. */
  closes?: true;
}

export interface Interruption {
  chart: Chart;
  /** The ways in from `idle`: one to open a new frame, and one for each step that it can resume at. */
  entrances: object[];
}

const isAt =
  (kind: FrameKind, at: string) =>
  (state: State): boolean => {
    const frame = state.stack.at(-1);
    return frame?.kind === kind && frame.step === at;
  };

/** The first of the states is where a new frame opens. */
export function interruption<Kind extends FrameKind>(
  kind: Kind,
  states: Record<string, FrameState<Kind>>,
): Interruption {
  const topOf = (state: State): Frame<Kind> => state.stack.at(-1) as unknown as Frame<Kind>;
  const [first = ''] = Object.keys(states);

  const goTo = (name: string): object => ({
    target: `#${kind}.${name}`,
    actions: step((state) => {
      const [frame, { does, then }] = [topOf(state), states[name]!];
      frame.step = name;
      if (!then) closeTop(state);
      does?.(state, frame);
    }),
  });

  const chartOf = (name: string, { on, then, closes }: FrameState<Kind>): Chart => ({
    tags: closes || !then ? [CLOSES] : [],
    on,
    always: [
      { target: IDLE, guard: guardOf((state) => !then || !isAt(kind, name)(state)) },
      ...(then ?? []).map((exit) => {
        const [target, when] = typeof exit === 'string' ? [exit] : exit;
        return { ...goTo(target), guard: guardOf((state) => when?.(state, topOf(state)) ?? true) };
      }),
    ],
  });

  const entries = Object.entries(states);
  return {
    chart: {
      id: kind,
      initial: first,
      states: Object.fromEntries(entries.map(([name, state]) => [name, chartOf(name, state)])),
    },
    entrances: [
      { ...goTo(first), guard: guardOf(isAt(kind, 'new')) },
      ...entries
        .filter(([, { then }]) => then)
        .map(([name]) => ({ target: `#${kind}.${name}`, guard: guardOf(isAt(kind, name)) })),
    ],
  };
}
