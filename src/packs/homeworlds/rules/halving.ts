// A low world's native loses half of an income, to the occupier or else the bank.
import { transfer } from '../../../engine/board/presence.js';
import { populationOf } from './faces.js';
import { worldAt } from '../../../engine/board/worlds.js';
import type { FactionId, WorldId } from '../../../engine/ids.js';
import { sum } from '../../../engine/lists.js';
import type { Power } from '../../../engine/powers/power.js';
import { isIncomeHidden, type Purchase } from '../../../engine/spice/bill.js';
import type { Leg, Order, Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { occupierDue } from './occupation.js';
import { offerShare } from './sharing.js';

const words = defineWords('sharing', {
  low: ['homeworld.face.one-at-a-time', '{place} was low, so {amount} of the spice for {other} went to the bank.'],
  occupied: [
    'homeworld.occupy.effect',
    '{seat} took {amount} of the spice for {other}, as the occupier of {place}.',
    'gained',
  ],
});

type Taker = FactionId | 'bank' | null;

const takerWhileLow = (table: Table, place: WorldId): Taker =>
  occupierDue(table, place) ?? (populationOf(table, place) < worldAt(place).threshold ? 'bank' : null);

/** homeworld.junction.low: the very shipment that is paid for can turn a world, or bring it an occupier. */
function afterLanding(table: Table, { seat, order }: { seat: FactionId; order: Order }): Table {
  const landed = { ...table, players: { ...table.players, [seat]: { ...table.players[seat] } } };
  transfer(landed, seat, order.forces, order.to);
  return landed;
}

/** Half is rounded down once, on the total. */
const halfOf = (legs: Leg[]): number => Math.floor(sum(legs.map((leg) => leg.amount)) / 2);

/** Each payer gives half its share, and the buyer, whose share comes first, any that is left (skill.homeworld.banker-remainder). */
function halved(legs: Leg[], to: FactionId | 'bank'): Leg[] {
  const leftOver = halfOf(legs) - sum(legs.map((leg) => halfOf([leg])));
  return legs.flatMap((leg, at) => {
    const amount = halfOf([leg]) + (at === 0 ? leftOver : 0);
    return [
      { ...leg, amount: leg.amount - amount },
      // It was owed to the native, so the taker's own world does not halve it again.
      { from: leg.from, to, amount, reason: leg.reason, ...(to !== 'bank' && { owedTo: leg.owedTo ?? leg.to }) },
    ].filter((part) => part.amount > 0);
  });
}

/** The hooks of a world whose native loses half of what it is paid for `goods`, whenever `takerOf` names someone. */
export function halving(
  place: WorldId,
  goods: Purchase['reason'],
  takerOf: (table: Table, place: WorldId) => Taker = takerWhileLow,
): Required<Pick<Power, 'modifiers' | 'reactions'>> {
  const { native } = worldAt(place);
  const isDue = (leg: Leg): boolean => leg.reason === goods && (leg.owedTo ?? leg.to) === native;
  const takerFrom = (table: Table, { halfTo }: Leg): Taker =>
    halfTo === undefined ? takerOf(table, place) : (halfTo as Taker);
  return {
    modifiers: {
      receipts(legs, known, { landing }) {
        const due = legs.filter(isDue);
        const taker = due[0] && takerFrom(landing ? afterLanding(known, landing) : known, due[0]);
        return taker ? [...halved(due, taker), ...legs.filter((leg) => !due.includes(leg))] : legs;
      },
    },
    reactions: {
      // homeworld.pay.fixed: a card played in the payment's windows may turn the world, but too late.
      paymentHeld(state) {
        for (const leg of state.hidden.held.filter(isDue)) leg.halfTo = takerFrom(state, leg);
      },
      paymentReleasing(state, { buyer }) {
        const due = state.hidden.held.filter(isDue);
        const [taker, amount] = [due[0] && takerFrom(state, due[0]), halfOf(due)];
        if (!taker || amount === 0) return;
        const occupier = taker === 'bank' ? undefined : taker;
        // A card's price is public. What is due of a fare can show how allies split it (secrecy.pledge).
        const isPublic = goods === 'card' && !isIncomeHidden(state, buyer!);
        const facts = { ...(occupier && { seat: occupier }), other: native, place, amount };
        words.log(state, occupier ? 'occupied' : 'low', facts, isPublic ? undefined : [native, occupier ?? []].flat());
        if (occupier) offerShare(state, occupier, amount);
      },
    },
  };
}
