// What the others can tell of Richese's secrets.
import { supposeBill } from '../../../bots/bills.js';
import { sizeOf } from '../../../engine/board/groups.js';
import { reservesOf } from '../../../engine/board/presence.js';
import { pickOne, shuffled } from '../../../engine/chance.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { cut, sum, without } from '../../../engine/lists.js';
import type { Known, State } from '../../../engine/state.js';
import type { View } from '../../../engine/view.js';
import { freeTokens, isNewToken } from '../rules/no-field-shipment.js';
import { tokenAt } from '../rules/no-field.js';
import { NO_FIELDS, RICHESE, store } from '../rules/store.js';

/** The token on the board is not the one that was shipped before it, and is seldom the 0. */
function likelyTokens(known: Known): number[] {
  if (known.secrets[RICHESE] && store.secret(known, RICHESE).hidden !== null)
    return [store.secret(known, RICHESE).hidden!];
  return [...NO_FIELDS, ...NO_FIELDS.slice(1), ...NO_FIELDS.slice(1)].filter(
    (value) => value !== store.table(known).faceUp,
  );
}

/** A token brings no more forces than the reserves hold. Until it is revealed it counts as one, even if it brings none. */
export function behindToken(view: View, faction: FactionId): number {
  const [tokens, reserves] = [likelyTokens(view), sizeOf({ ...reservesOf(view, faction), token: 0 })];
  return Math.max(1, Math.round(sum(tokens.map((value) => Math.min(value, reserves))) / tokens.length));
}

/** The cache, and the card from it that is on sale. */
export function setAside(view: View): CardId[] | undefined {
  if (!store.isIn(view)) return undefined;
  const { unoffered, lot } = store.table(view);
  return [...(view.secrets[RICHESE] ? store.secret(view, RICHESE).cache : unoffered), ...(lot?.card ? [lot.card] : [])];
}

export function guess(state: State, seat: FactionId): void {
  if (!store.isIn(state)) return;
  const [{ unoffered, cacheSize, lot }, secret, { hidden }] = [store.table(state), store.secret(state, RICHESE), state];
  if (seat !== RICHESE) {
    const [cache, bought] = cut(
      shuffled(
        hidden,
        without(
          unoffered,
          Object.values(state.secrets).flatMap(({ hand }) => hand),
        ),
      ),
      cacheSize,
    );
    secret.cache = cache;
    // What has left the cache unseen is in Richese's hand, in place of a card that was guessed there.
    const { hand } = state.secrets[RICHESE];
    const guessed = without(hand, state.players[RICHESE].shownCards).slice(0, bought.length);
    state.secrets[RICHESE].hand = [...without(hand, guessed), ...bought.slice(0, guessed.length)];
    hidden.treacheryDeck = [...hidden.treacheryDeck, ...guessed, ...bought.slice(guessed.length)];
    if (tokenAt(state)) secret.hidden = pickOne(hidden, likelyTokens(state)) as typeof secret.hidden;
    if (isNewToken(state.shipping?.shipment))
      secret.chosen = pickOne(hidden, freeTokens(state).slice(-2)) as typeof secret.chosen;
  }
  if (lot?.top) supposeBill(state, seat, lot.top);
  if (lot) {
    const cards = [...hidden.auctionRow, ...hidden.treacheryDeck];
    hidden.auctionRow = [lot.card ?? cards[0]!];
    hidden.treacheryDeck = without(cards, hidden.auctionRow);
  }
}
