// A running game laid over the outlines. It reads the flow and the stack, which are public, and nothing else.
import { chartOf, type Frame } from '../../engine/interrupts/frames.js';
import type { Flow, StateId, Transition } from '../stepping/flow.js';
import { isSame, isWithin, type Outline, outlineAround, allOutlines } from './outline.js';

/** `taken` is the latest transition of all, and `passed` one that led up to it. */
export type Mark = 'plain' | 'passed' | 'possible' | 'taken';

export interface Arrow extends Transition {
  mark: Mark;
}

/** An outline, and how far the game has come in it. */
export interface Track {
  outline: Outline;
  at: StateId | null;
  /** Whether `at` waits for an interruption over it. */
  isSuspended: boolean;
  arrows: Arrow[];
  /** The way in from outside. */
  entrance: Mark;
}

export interface Layer extends Track {
  /** `null` in its last step, when it has already left the stack. */
  frame: Frame | null;
}

export interface Progress {
  active: StateId;
  taken: Transition | null;
  possible: StateId[];
  turn: Track;
  /** The interruptions, the top one first. */
  layers: Layer[];
}

/** An outline that the game is not in. */
export const bareTrack = (outline: Outline): Track => trackOf(outline, null, false, []);

function trackOf(outline: Outline, at: StateId | null, isSuspended: boolean, trail: Transition[]): Track {
  const { states, exits, transitions } = outline;
  const placeOf = (state: StateId): StateId => [...states, ...exits].find((each) => isWithin(state, each)) ?? state;
  const seen = trail.map(({ from, to }) => ({ from: placeOf(from), to: placeOf(to) }));
  const entered = seen.findLastIndex(({ from, to }) => !states.includes(from) && states.includes(to));
  const markAt = (index: number): Mark => (index < 0 ? 'plain' : index === seen.length - 1 ? 'taken' : 'passed');
  const arrows = transitions.map((transition): Arrow => {
    const last = seen.findLastIndex((each, index) => index > entered && isSame(each, transition));
    const isPossible = transition.from === at && !isSuspended && markAt(last) !== 'taken';
    return { ...transition, mark: isPossible ? 'possible' : markAt(last) };
  });
  const entrance = seen[entered]?.to === outline.initial ? markAt(entered) : 'plain';
  return { outline, at, isSuspended, arrows, entrance };
}

const stateOf = (frame: Frame): StateId | null => (frame.step === 'new' ? null : `${chartOf(frame)}.${frame.step}`);

function layersOf({ interrupt, trail }: Flow, stack: Frame[]): Layer[] {
  const opened = stack.findLast(stateOf);
  const working = opened && stateOf(opened) === interrupt ? opened : null;
  const layers = stack.toReversed().map((frame, depth): Layer => {
    const at = stateOf(frame);
    const isSuspended = at !== null && (frame !== working || depth > 0);
    return { ...trackOf(allOutlines().get(chartOf(frame))!, at, isSuspended, frame === working ? trail : []), frame };
  });
  if (working || interrupt === 'idle') return layers;
  return [{ ...trackOf(outlineAround(interrupt), interrupt, false, trail), frame: null }, ...layers];
}

export function progressOf(flow: Flow, stack: Frame[]): Progress {
  const layers = layersOf(flow, stack);
  const active = flow.interrupt === 'idle' ? flow.turn : flow.interrupt;
  const [top] = layers;
  const ways = outlineAround(active).transitions.filter(({ from }) => from === active);
  return {
    active,
    taken: flow.trail.at(-1) ?? null,
    // A frame that has just been raised comes before any way of the active state's own.
    possible: top && top.at !== active ? [top.outline.id] : ways.map(({ to }) => to),
    turn: trackOf(outlineAround(flow.turn), flow.turn, layers.length > 0, flow.trail),
    layers,
  };
}
