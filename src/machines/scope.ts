import { type AnyActorScope, type AnyMachineSnapshot, createActor, fromTransition, type StateValue } from 'xstate';
import type { State } from '../engine/state.js';

let shared: AnyActorScope | undefined;

/**
 * XState's `transition` builds a new actor on each call. One running actor's scope serves every move instead: it runs
 * each action at once, and our actions touch nothing but the move's own copy of the state.
 */
export function sharedScope(): AnyActorScope {
  if (!shared) {
    const lender = fromTransition((_, __, scope) => void (shared = scope), undefined);
    createActor(lender).start().send({ type: 'lend' });
  }
  return shared!;
}

/** Tells of every step that any game takes, the automatic ones too, until the function given back is called. */
export function watchSteps(listener: (chart: StateValue, state: State) => void): () => void {
  const subscription = sharedScope().system.inspect((event) => {
    if (event.type !== '@xstate.microstep') return;
    const { value, context } = event.snapshot as AnyMachineSnapshot;
    listener(value, context.state);
  });
  return () => subscription.unsubscribe();
}
