// A token goes to whoever beats its holder, so a battle with one is worth more.
import type { Advice } from '../../../bots/values.js';
import { occupantsOf } from '../../../engine/board/presence.js';
import { store, tokensHeldBy } from '../rules/tokens.js';
import { optionsOf, type Tactics } from '../../../bots/tactic.js';

const TOKEN_VALUE = 3;

// The later a token's phase, the more often it pays.
const tactics: Tactics = { 'take-token': (_, __, prompt) => ({ token: optionsOf(prompt, 'token').at(-1) }) };

export const bot: Advice = {
  tactics,
  prize(view, territory) {
    if (!store.isIn(view)) return undefined;
    const holders = occupantsOf(view, territory).filter((seat) => tokensHeldBy(view, seat).length > 0);
    return holders.length * TOKEN_VALUE;
  },
};
