// CHOAM turns cards into spice, and keeps a worthless one only for a use that is worth more than its price.
import { usefulness, useTo } from '../../../bots/medium/spending.js';
import { isIdle, isNearWin, movesBetterWith, when } from '../../../bots/medium/tools.js';
import { best, optionsOf, type Tactics } from '../../../bots/tactic.js';
import type { Advice } from '../../../bots/values.js';
import { kindsIn, placesOf, sizeOf } from '../../../engine/board/groups.js';
import { isStronghold, territoryOf } from '../../../engine/board/map.js';
import { forcesIn, groupAt, groupIn, locationsHeld, strongholdsOf } from '../../../engine/board/presence.js';
import { isKarama } from '../../../engine/cards/faces.js';
import { freeCards, hasRoom, holdsCards } from '../../../engine/cards/hand.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import type { Answer } from '../../../engine/prompts/fields.js';
import { freeRevivalsOf } from '../../../engine/revival/terms.js';
import { withAlly } from '../../../engine/seating.js';
import { shippingOf } from '../../../engine/shipment/shipping.js';
import { spendable } from '../../../engine/spice/ledger.js';
import { secretsOf } from '../../../engine/state.js';
import { isExposed } from '../../../engine/storm/storm.js';
import { standingOf } from '../../../engine/victory.js';
import type { View } from '../../../engine/view.js';
import { store } from '../rules/store.js';
import { threatened } from '../rules/worthless/jubba-cloak.js';

/** The forces that the Jubba Cloak must save, and the spice for which the special Karama is worth spending. */
const WORTH_A_CLOAK = 2;
const WORTH_A_KARAMA = 9;
const KEPT_BACK = 6;

/** A lone force whose absence would cost a rival a stronghold. */
function loneGarrison(view: View, seat: FactionId): Answer | null {
  const isLastTurn = view.turn === view.options.lastTurn;
  for (const faction of view.options.factions.filter((other) => isNearWin(view, seat, other, isLastTurn ? 2 : 0))) {
    const territory = strongholdsOf(view, faction).find((each) => sizeOf(groupIn(view, faction, each)) === 1);
    const [place] = territory ? placesOf(forcesIn(view, faction, territory)) : [];
    if (place) return { faction, place, piece: kindsIn(groupAt(view, faction, place))[0] };
  }
  return null;
}

/** A card that has a use at hand is not sold yet. */
function isWorthKeeping(view: View, seat: FactionId, card: CardId): boolean {
  if (spendable(view, seat) < KEPT_BACK || !hasRoom(view, seat)) return false;
  if (card === 'trip-to-gamont') return view.options.factions.some((other) => isNearWin(view, seat, other));
  if (card === 'jubba-cloak') return locationsHeld(view, seat).some((place) => isExposed(view, place));
  if (card === 'baliset') return strongholdsOf(view, seat).length > 1;
  return card === 'kull-wahad' || isKarama(card);
}

const junkOf = (view: View, seat: FactionId): CardId[] =>
  freeCards(view, seat).filter((card) => !isKarama(card) && useTo(view, seat, card) < 0.5);

const tactics: Tactics = {
  'sell-card'(view, seat, prompt) {
    const card = optionsOf(prompt, 'card').find((each) => !isWorthKeeping(view, seat, each));
    return card ? { card } : null;
  },
  'karama-sale': (view, seat) =>
    view.phase === 'bidding' && junkOf(view, seat).length * 3 >= WORTH_A_KARAMA ? {} : null,
  'cash-in': (view, seat) => ({ cards: junkOf(view, seat) }),

  // Double is followed by Cancel, which costs nothing once the game is about to end.
  inflation(view) {
    const isLate =
      view.turn >= view.options.lastTurn - 2 ||
      view.options.factions.some((each) => standingOf(view, each).held + 1 >= standingOf(view, each).needed);
    return isLate && view.turn > 1 ? { side: 'double' } : null;
  },

  'jubba-cloak'(view, seat) {
    const territory = best(threatened(view), (each) => sizeOf(groupIn(view, seat, each)), WORTH_A_CLOAK - 1);
    return territory ? { territory } : null;
  },
  baliset(view, seat, { secret, facts: { other, territory } }) {
    const isAttack =
      secret && !withAlly(view, seat).includes(other!) && territoryOf(shippingOf(view).move!.to) === territory;
    return isAttack && isStronghold(territory!) ? { faction: other, territory } : null;
  },
  kulon: (view, seat) => (movesBetterWith(view, seat, 'kulon') ? {} : null),
  'la-la-la': (view, seat, { secret, facts: { other } }) =>
    secret && isNearWin(view, seat, other!) && freeRevivalsOf(view, other!) >= 2 ? { faction: other } : null,
  'kull-wahad': (view, seat, { facts }) => (withAlly(view, seat).includes(facts.other!) ? null : {}),
  'trip-to-gamont': loneGarrison,

  'offer-trade'(view, seat) {
    const card = view.phase === 'bidding' && freeCards(view, seat).find((each) => useTo(view, seat, each) === 0.3);
    return card ? { card } : null;
  },
  'answer-trade'(view, seat) {
    const offered = usefulness(store.secret(view, seat).trade[0]!, secretsOf(view, seat).hand);
    return { card: best(freeCards(view, seat), (each) => -useTo(view, seat, each), -offered) ?? null };
  },
  'offer-support': (view, seat, { facts }) => ({
    amount: Math.max(0, spendable(view, seat) - (isStronghold(facts.territory!) ? KEPT_BACK / 2 : KEPT_BACK * 2)),
  }),
  'pay-off': (view, seat, { facts }) => ({
    pay:
      spendable(view, seat) >= KEPT_BACK + facts.amount! &&
      secretsOf(view, seat).hand.some((card) => useTo(view, seat, card) === 1),
  }),
  // Its Nexus card.
  'nexus-choam-betrayal': when((view) => isIdle(view) && view.phase === 'shipment' && holdsCards(view, 'choam')),
};

export const bot: Advice = {
  tactics,
  habits: ['offer-trade', 'offer-support', 'audit', 'pay-off', 'inflation', 'la-la-la'],
  partner: (faction) => (faction === 'choam' ? 6 : undefined),
};
