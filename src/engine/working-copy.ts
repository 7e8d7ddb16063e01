import { copyOf } from './copy.js';
import type { State, StoredState } from './state.js';

/** The state that one move may change. What is `readonly` in `state.ts` is replaced and never changed, so it is shared. */
export function workingCopyOf(stored: StoredState): State {
  // A spread with other fields beside it is several times slower, here and in `knownTo`.
  const state: State = Object.assign({}, stored, {
    players: { ...stored.players },
    secrets: { ...stored.secrets },
    hidden: Object.assign({}, stored.hidden, { held: copyOf(stored.hidden.held) }),
    blow: copyOf(stored.blow),
    nexus: copyOf(stored.nexus),
    auction: copyOf(stored.auction),
    shipping: copyOf(stored.shipping),
    battle: copyOf(stored.battle),
    asked: copyOf(stored.asked),
    stack: copyOf(stored.stack),
    log: [],
    raised: [],
  });
  for (const seat of stored.options.factions) {
    state.players[seat] = Object.assign({}, stored.players[seat]);
    state.secrets[seat] = Object.assign({}, stored.secrets[seat]);
    state.secrets[seat].seen = { ...stored.secrets[seat].seen };
  }
  if (stored.packs) {
    for (const owner of [state, state.hidden, ...Object.values(state.secrets)])
      if (owner.packs) owner.packs = copyOf(owner.packs);
  }
  return state;
}
