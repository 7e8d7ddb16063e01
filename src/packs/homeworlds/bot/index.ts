// What Homeworlds are worth, and the small choices that their faces bring.
import { BATTLE_RISK, chanceToWin, RESERVE_VALUE, rivalsIn } from '../../../bots/medium/ground.js';
import { bestShipment, gainAt, orderOf } from '../../../bots/medium/manoeuvres.js';
import { best, FORCE_VALUE, optionsOf, type Tactic, type Tactics } from '../../../bots/tactic.js';
import type { Advice } from '../../../bots/values.js';
import { fightersIn, sizeOf } from '../../../engine/board/groups.js';
import { isStronghold, territoryOf } from '../../../engine/board/map.js';
import { groupIn } from '../../../engine/board/presence.js';
import { isWorld, worldAt } from '../../../engine/board/worlds.js';
import { kindOf } from '../../../engine/cards/faces.js';
import type { FactionId, TerritoryId, WorldId } from '../../../engine/ids.js';
import { allyOf, othersThan, withAlly } from '../../../engine/seating.js';
import { shippingOf } from '../../../engine/shipment/shipping.js';
import { spendable } from '../../../engine/spice/ledger.js';
import { secretsOf } from '../../../engine/state.js';
import { standingOf } from '../../../engine/victory.js';
import type { View } from '../../../engine/view.js';
import { strengthOfWorld } from '../rules/faces.js';

/** How many turns an occupation is expected to last. */
const TURNS_HELD = 3;
/** What the high face of its world is worth to a native, in spice. */
const HIGH_FACE = 2;
/** The worlds whose occupier shares in a large income. */
const RICH_WORLDS = ['kaitain', 'junction'];

/** What it is worth to occupy a world, or for its native to keep it free. */
function worldValue(view: View, territory: TerritoryId): number {
  if (!isWorld(territory)) return 0;
  const turns = Math.min(TURNS_HELD, view.options.lastTurn - view.turn);
  return turns * (worldAt(territory).spice + (RICH_WORLDS.includes(territory) ? 3 : 0.5));
}

const homeStrength = (view: View, seat: FactionId, territory: TerritoryId): number =>
  isWorld(territory) && worldAt(territory).native === seat ? strengthOfWorld(view, territory) : 0;

/** A native wants its world high and free of invaders; anyone else wants one force left there, alone. */
function appraiseWorld(view: View, seat: FactionId, world: WorldId): (count: number) => number {
  const { native, threshold } = worldAt(world);
  const enemies = Math.max(0, ...rivalsIn(view, seat, world).map((rival) => fightersIn(groupIn(view, rival, world))));
  return (count) => {
    if (count === 0) return 0;
    const winning = enemies > 0 ? chanceToWin(view, seat, world, count) : 1;
    const left = count - Math.min(count - 1, enemies * 0.6);
    // Losing its world costs the native what the invader gains, so a defence is worth double.
    const atHome =
      left * RESERVE_VALUE + (left >= threshold ? 1 : 0) + worldValue(view, world) * (enemies > 0 ? 2 : 0.3);
    const ifWon = (native === seat ? atHome : worldValue(view, world)) - (count - left) * FORCE_VALUE;
    return winning * ifWon - (1 - winning) * count * FORCE_VALUE - (enemies > 0 && native !== seat ? BATTLE_RISK : 0);
  };
}

const placeInStronghold: Tactic = (_, __, prompt) => {
  const to = optionsOf(prompt, 'to').find((place) => isStronghold(territoryOf(place)) || isWorld(place));
  return to ? { to } : null;
};

const tactics: Tactics = {
  'send-revived'(view, seat, prompt) {
    const count = sizeOf(prompt.facts.forces);
    return {
      to: best(optionsOf(prompt, 'to'), (to) => gainAt(view, seat, to)(count), 1 + count * RESERVE_VALUE) ?? null,
    };
  },
  'junction-shipment'(view, seat) {
    const { offer, karamaRate } = shippingOf(view);
    const offered = bestShipment(view, seat, offer?.rate);
    const isBetter = offered && offered.gain > (bestShipment(view, seat)?.gain ?? 0);
    return isBetter ? { ...orderOf(offered), forfeitPurchasedRate: karamaRate !== null } : null;
  },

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

export const bot: Advice = {
  tactics,
  habits: ['junction-offer', 'junction-pause', 'share-spice'],
  prize: (view, territory) => (isWorld(territory) ? worldValue(view, territory) : undefined),
  edge: (view, seat, territory) => (isWorld(territory) ? homeStrength(view, seat, territory) : undefined),
  place: (view, seat, place) => (isWorld(place) ? appraiseWorld(view, seat, place) : undefined),
  holding(view, faction, territory) {
    if (!isWorld(territory)) return undefined;
    const [{ native, threshold }, worth] = [worldAt(territory), worldValue(view, territory)];
    if (native !== faction) return () => worth;
    return (count) => Math.min(1, count) * worth * 0.5 + (count >= threshold ? HIGH_FACE : 0);
  },
};
