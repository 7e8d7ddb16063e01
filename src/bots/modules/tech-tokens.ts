// A token goes to whoever beats its holder, so a battle with one is worth more.
import { occupantsOf } from '../../engine/board/presence.js';
import { store, tokensHeldBy } from '../../engine/modules/tech-tokens/tokens.js';
import { registerTactics } from '../mind.js';
import { optionsOf } from '../tactic.js';
import { registerValues } from '../values.js';

const TOKEN_VALUE = 3;

// The later a token's phase, the more often it pays.
registerTactics({ 'take-token': (_, __, prompt) => ({ token: optionsOf(prompt, 'token').at(-1) }) });

registerValues({
  prize(view, territory) {
    if (!store.isIn(view)) return undefined;
    const holders = occupantsOf(view, territory).filter((seat) => tokensHeldBy(view, seat).length > 0);
    return holders.length * TOKEN_VALUE;
  },
});
