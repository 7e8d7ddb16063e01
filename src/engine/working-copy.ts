import { copyOf } from './copy.js';
import type { State, StoredState } from './state.js';

/** The state that one move may change. Options, leaders and notes are replaced and never changed, so they are shared. */
export function workingCopyOf(stored: StoredState): State {
  const { options, leaders, secrets } = stored;
  const state = copyOf({
    ...stored,
    options: null,
    leaders: null,
    secrets: {},
    log: [],
    raised: [],
  }) as unknown as State;
  state.options = options;
  state.leaders = { ...leaders };
  for (const seat of Object.keys(secrets) as (keyof typeof secrets)[]) {
    state.secrets[seat] = copyOf({ ...secrets[seat], notes: [] });
    state.secrets[seat].notes = secrets[seat].notes.slice();
  }
  return state;
}
