// Spice for an ally: whatever the seat does not need for the rest of the turn.
import { frontsOf } from '../../../engine/battle/fronts.js';
import { worthOf } from '../../../engine/battle/strength.js';
import { sizeOf } from '../../../engine/board/groups.js';
import { POLAR_SINK } from '../../../engine/board/map.js';
import { reservesOf } from '../../../engine/board/presence.js';
import { spiceToSpare } from '../../../engine/commitments/commitments.js';
import { type FactionId, RESERVES } from '../../../engine/ids.js';
import { pursesKnownTo } from '../../../engine/learned/purses.js';
import { range } from '../../../engine/lists.js';
import { modified } from '../../../engine/powers/power.js';
import { allyOf } from '../../../engine/seating.js';
import { fareOf } from '../../../engine/shipment/quote.js';
import { isShipmentOpen, mayYetShip } from '../../../engine/shipment/shipping.js';
import { spendable } from '../../../engine/spice/ledger.js';
import { secretsOf } from '../../../engine/state.js';
import type { View } from '../../../engine/view.js';
import { type Change, setting, together } from '../forecast/changes.js';
import { boardOf } from '../forecast/reading.js';
import { choicesBy } from '../reasons/explain.js';
import { words } from '../reasons/words.js';
import type { Adviser, Advisers, Choice, Search } from '../search.js';

/** A shipment of this many forces, and support for this many in a battle, is what a turn may call for. */
const SHIPMENT = 7;
const SUPPORT = 4;

/** The spice that a faction should still have in hand for the rest of the turn. */
export function budgetOf(view: View, faction: FactionId): number {
  const count = isShipmentOpen(view, faction) ? Math.min(SHIPMENT, sizeOf(reservesOf(view, faction))) : 0;
  const fare = count > 0 && fareOf(view, faction, { forces: { [RESERVES]: { normal: count } }, to: POLAR_SINK });
  const battles = frontsOf(view, faction).length + Number(mayYetShip(view, faction));
  // A stronghold costs half of what the Polar Sink does.
  return (
    (fare && fare.ok ? fare.price / 2 : 0) + (worthOf(view, faction, faction).needsSupport ? SUPPORT * battles : 0)
  );
}

/** Whether the game waits for the seat's ally to answer one of these questions. */
export const waitsForAlly = (view: View, seat: FactionId, questions: string[]): boolean =>
  view.stack.length === 0 &&
  questions.includes(view.asked?.question ?? '') &&
  view.asked!.seats.includes(allyOf(view, seat)!);

function sharing(search: Search, amount: number): Choice[] {
  const { view, seat } = search;
  const facts = {
    other: allyOf(view, seat)!,
    limit: Math.min(spendable(view, seat), Math.round(budgetOf(view, seat))),
  };
  return [
    {
      answer: amount > 0 ? { amount } : null,
      share: NaN,
      reason: () => words.say(amount > 0 ? 'spare' : 'needed', facts),
    },
  ];
}

const pledge: Adviser = (search) => {
  const { view, seat } = search;
  const ally = allyOf(view, seat)!;
  const { pledged, reserved } = secretsOf(view, seat);
  if (pledged > 0 || reserved.backing) return sharing(search, 0);
  const spice = spiceToSpare(view, seat, spendable(view, seat));
  const spare = spice - budgetOf(view, seat);
  // The ally's search counts what a shipment takes from either purse, so it may have all that is spare.
  if (view.phase === 'shipment') return sharing(search, Math.floor(spare));
  // What is pledged for a card comes back to one who is paid for cards.
  const isPaid = modified(view, 'payee', 'bank', { reason: 'card', buyer: ally, payer: seat }) === seat;
  return sharing(
    search,
    isPaid ? spice : Math.floor(Math.min(spare - 2, (spice - pursesKnownTo(view, seat)[ally]) * 0.6)),
  );
};

const gift: Adviser = (search) => {
  const { view, seat } = search;
  const board = boardOf(search);
  const { me } = board;
  const giving = (amount: number): Change =>
    together(setting(me, { spice: me.spice - amount }), setting(me.ally!, { spice: me.ally!.spice + amount }));
  const amounts = [0, ...range(3, Math.min(12, spendable(view, seat) - Math.ceil(budgetOf(view, seat))))];
  return choicesBy(
    board,
    amounts.map((amount) => ({ answer: amount > 0 ? { amount } : null, change: giving(amount) })),
  );
};

export const sharings: Advisers = { pledge, gift };
