// The rest of a rule, which waits until the interruptions raised before it are over.
import type { FactionId } from '../ids.js';
import type { State } from '../state.js';
import type { Facts } from '../words/facts.js';
import type { Frame } from './frames.js';
import { raise } from './stack.js';

type Effect = (state: State, seat: FactionId, about: Facts) => void;

const effects = new Map<string, Effect>();

/** Gives a function that has the effect run in its turn. The id is what a saved game holds. */
export function defineEffect(id: string, effect: Effect): (state: State, seat: FactionId, about?: Facts) => void {
  effects.set(id, effect);
  return (state, seat, about = {}) => raise(state, 'effect', { effect: id, seat, about });
}

export const isEffect = (id: string): boolean => effects.has(id);

export function runEffect(state: State, { effect, seat, about }: Frame<'effect'>): void {
  effects.get(effect)!(state, seat, about);
}
