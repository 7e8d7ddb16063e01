import { copyOf } from './copy.js';
import type { State, StoredState } from './state.js';

/** The state that one move may change. What is `readonly` in `state.ts` is replaced and never changed, so it is shared. */
export function workingCopyOf(stored: StoredState): State {
  const { hidden } = stored;
  const state: State = {
    // These come first: fields added after a spread would give each copy a layout of its own, which is slow to read.
    log: [],
    raised: [],
    ...stored,
    players: { ...stored.players },
    secrets: { ...stored.secrets },
    hidden: { ...hidden, held: copyOf(hidden.held) },
    blow: copyOf(stored.blow),
    nexus: copyOf(stored.nexus),
    auction: copyOf(stored.auction),
    shipping: copyOf(stored.shipping),
    battle: copyOf(stored.battle),
    asked: copyOf(stored.asked),
    stack: copyOf(stored.stack),
  };
  for (const seat of stored.options.factions) {
    const secrets = stored.secrets[seat];
    state.players[seat] = { ...stored.players[seat] };
    state.secrets[seat] = { ...secrets, seen: { ...secrets.seen } };
  }
  if (stored.packs) {
    for (const owner of [state, state.hidden, ...Object.values(state.secrets)])
      if (owner.packs) owner.packs = copyOf(owner.packs);
  }
  return state;
}
