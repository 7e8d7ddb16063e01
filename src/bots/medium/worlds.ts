// What Homeworlds are worth, and the small choices that their faces bring.
import { isStronghold, territoryOf } from '../../engine/board/map.js';
import { isWorld, worldAt } from '../../engine/board/worlds.js';
import { kindOf } from '../../engine/cards/faces.js';
import type { FactionId, TerritoryId } from '../../engine/ids.js';
import { standingOf } from '../../engine/mentat.js';
import { strengthOfWorld } from '../../engine/modules/homeworlds/faces.js';
import { allyOf, othersThan, withAlly } from '../../engine/seating.js';
import { shippingOf } from '../../engine/shipment/shipping.js';
import { spendable } from '../../engine/spice/ledger.js';
import { secretsOf } from '../../engine/state.js';
import type { View } from '../../engine/view.js';
import { optionsOf, type Tactic, type Tactics } from './tactic.js';

/** How many turns an occupation is expected to last. */
const TURNS_HELD = 3;
/** The worlds whose occupier shares in a large income. */
const RICH_WORLDS = ['kaitain', 'junction'];

/** What it is worth to occupy a world, or for its native to keep it free. */
export function worldValue(view: View, territory: TerritoryId): number {
  if (!isWorld(territory)) return 0;
  const turns = Math.min(TURNS_HELD, view.options.lastTurn - view.turn);
  return turns * (worldAt(territory).spice + (RICH_WORLDS.includes(territory) ? 3 : 0.5));
}

export const homeStrength = (view: View, seat: FactionId, territory: TerritoryId): number =>
  isWorld(territory) && worldAt(territory).native === seat ? strengthOfWorld(view, territory) : 0;

const placeInStronghold: Tactic = (_, __, prompt) => {
  const to = optionsOf(prompt, 'to').find((place) => isStronghold(territoryOf(place)) || isWorld(place));
  return to ? { to } : null;
};

export const worlds: Tactics = {
  reinforce: placeInStronghold,
  'place-fedaykin': placeInStronghold,

  'pay-to-discard'(view, seat) {
    const junk = secretsOf(view, seat).hand.filter((card) => kindOf(card) === 'worthless');
    return { cards: junk.slice(0, Math.max(0, Math.floor((spendable(view, seat) - 8) / 2))) };
  },

  // An offer earns the Guild little, so it is made to help an ally, or to help anyone stop a player who is about to win.
  'junction-offer'(view, seat) {
    const { seat: shipper, offer } = shippingOf(view);
    const isNearWin = (other: FactionId): boolean => standingOf(view, other).held >= standingOf(view, other).needed;
    const friends = [...withAlly(view, seat), ...withAlly(view, shipper)];
    const hasCommonFoe = othersThan(view, seat).some((other) => !friends.includes(other) && isNearWin(other));
    return !offer && (shipper === allyOf(view, seat) || hasCommonFoe) ? { rate: 'half' } : null;
  },
};
