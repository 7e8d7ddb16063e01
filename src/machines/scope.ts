// XState's `transition` builds a new actor on each call and puts off the actions, which later guards here depend on.
// A running actor's scope serves instead. Lending one out is not public API, so package.json pins XState's version.
import { type AnyActorScope, createActor, fromTransition } from 'xstate';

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
