// XState's `transition` builds a new actor on each call and puts off the actions, which later guards here depend on.
// A running actor's scope serves instead. Lending one out is not public API, so package.json pins XState's version.
import { type AnyActorScope, type AnyMachineSnapshot, createActor, fromTransition, type StateValue } from 'xstate';
import type { State } from '../engine/state.js';

/** Gives one scope, made on first use. It runs each action at once, and our actions touch only the move's own state. */
function lazyScope(): () => AnyActorScope {
  let lent: AnyActorScope | undefined;
  return () => {
    if (!lent)
      createActor(fromTransition((_, __, scope) => void (lent = scope), undefined))
        .start()
        .send({ type: 'lend' });
    return lent!;
  };
}

export const sharedScope = lazyScope();

/** A rehearsal's steps are no game's, so `watchSteps` must not tell of them. */
export const rehearsalScope = lazyScope();

/** Tells of every step that any game takes, the automatic ones too, until the function given back is called. */
export function watchSteps(listener: (chart: StateValue, state: State) => void): () => void {
  const subscription = sharedScope().system.inspect((event) => {
    if (event.type !== '@xstate.microstep') return;
    const { value, context } = event.snapshot as AnyMachineSnapshot;
    listener(value, context.state);
  });
  return () => subscription.unsubscribe();
}
