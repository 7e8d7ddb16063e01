import { type AnyMachineSnapshot, type StateValue } from 'xstate';
import type { State } from '../engine/state.js';
import { sharedScope } from './scope.js';

/** Tells of every step that any game takes, the automatic ones too, until the function given back is called. */
export function watchSteps(listener: (chart: StateValue, state: State) => void): () => void {
  const subscription = sharedScope().system.inspect((event) => {
    if (event.type !== '@xstate.microstep') return;
    const { value, context } = event.snapshot as AnyMachineSnapshot;
    listener(value, context.state);
  });
  return () => subscription.unsubscribe();
}
