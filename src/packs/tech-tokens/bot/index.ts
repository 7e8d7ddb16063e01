// A token goes to whoever beats its holder, so a battle with one is worth more.
import { optionsOf, type Tactics } from '../../../bots/tactic.js';
import type { Advice } from '../../../bots/values.js';
import { occupantsOf } from '../../../engine/board/presence.js';
import { othersThan } from '../../../engine/seating.js';
import type { View } from '../../../engine/view.js';
import { addTexts } from '../../../engine/words/catalogue.js';
import { store, tokensHeldBy } from '../rules/tokens.js';

const TOKEN_VALUE = 3;

// The later a token's phase, the more often it pays.
const tactics: Tactics = { 'take-token': (_, __, prompt) => ({ token: optionsOf(prompt, 'token').at(-1) }) };

addTexts('asset', { 'tech-tokens': 'Tech Tokens' });

/** Each token pays for every token held, in about two turns of three. */
const worthOfTokens = (view: View, count: number): number =>
  count * count * 0.7 * Math.min(4, view.options.lastTurn - view.turn + 1);

export const bot: Advice = {
  tactics,
  prize(view, territory) {
    if (!store.isIn(view)) return undefined;
    const holders = occupantsOf(view, territory).filter((seat) => tokensHeldBy(view, seat).length > 0);
    return holders.length * TOKEN_VALUE;
  },
  assets: (view, faction) =>
    store.isIn(view) ? { 'tech-tokens': worthOfTokens(view, tokensHeldBy(view, faction).length) } : undefined,
  toBeat: (view, faction) =>
    store.isIn(view)
      ? othersThan(view, faction).flatMap((each) => tokensHeldBy(view, each).map(() => each))
      : undefined,
  spoils(view, winner, loser) {
    const [won, lost] = [winner, loser].map((each) => (store.isIn(view) ? tokensHeldBy(view, each).length : 0)) as [
      number,
      number,
    ];
    return lost > 0 ? worthOfTokens(view, won + 1) - worthOfTokens(view, won) : 0;
  },
};
