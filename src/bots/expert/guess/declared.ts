// What the others have bid, declared or sealed, and the rules have yet to settle.
import { type Lineup, undialed } from '../../../engine/battle/battle.js';
import { strengthOf } from '../../../engine/battle/outcome.js';
import { legalLineups } from '../../../engine/battle/plan.js';
import { ownSpiceOf } from '../../../engine/battle/support.js';
import { take } from '../../../engine/board/groups.js';
import { pickOne, roll } from '../../../engine/chance.js';
import { without } from '../../../engine/lists.js';
import { SHEETS } from '../../../engine/packs/box.js';
import { revivable } from '../../../engine/revival/tanks.js';
import { freeRevivalsOf, priceOfForces } from '../../../engine/revival/terms.js';
import { othersThan } from '../../../engine/seating.js';
import { backBill } from '../../../engine/spice/bill.js';
import { reserve } from '../../../engine/spice/ledger.js';
import { secretsOf, type State } from '../../../engine/state.js';
import { supposeBill } from '../../bills.js';
import { best } from '../../tactic.js';
import type { Search } from '../search.js';

/** What has been bid or declared, and is still to be paid. */
function backBills({ view, seat }: Search, state: State): void {
  const { bill } = secretsOf(view, seat);
  if (bill) backBill(state, seat, bill);
  const { shipping, auction } = view;
  const owed = shipping?.shipment ? { seat: shipping.seat, amount: shipping.shipment.price } : auction?.top;
  if (owed) supposeBill(state, seat, owed);
}

/** A revival that another seat has declared is taken to be the free one. */
function declareRevival({ view, seat }: Search, state: State): void {
  const { phase, up, asked } = view;
  if (phase !== 'revival' || !up || up === seat || asked) return;
  const forces = take(revivable(state, up), freeRevivalsOf(state, up));
  const [secrets, price] = [state.secrets[up], priceOfForces(state, up, forces)];
  Object.assign(secrets, { revival: { forces, leader: null, price }, spice: Math.max(secrets.spice, price) });
  reserve(state, up, 'revival', price);
}

/** A sealed plan that the seat has not seen is taken to be the best leader's, with no cards and no dial. */
function sealPlans({ view, seat }: Search, state: State): void {
  const { battle } = view;
  const { plan: seen, prescience } = secretsOf(view, seat).seen;
  if (!battle) return;
  if (prescience && battle.prescience) state.secrets[battle.prescience.on].seen.prescience = prescience;
  for (const side of without(battle.sealed, [seat])) {
    const isSettled = battle.report?.sides.some((each) => each.seat === side && each.discarded.length > 0);
    if (isSettled) continue;
    const lineup = (): Lineup => best(legalLineups(state, side), ({ leader }) => strengthOf(leader))!;
    const plan = battle.plans?.[side] ?? (seen?.seat === side ? seen.plan : undialed(lineup()));
    const [secrets, owed] = [state.secrets[side], battle.report ? 0 : ownSpiceOf(state, side, plan)];
    Object.assign(secrets, { plan, spice: Math.max(secrets.spice, owed) });
    reserve(state, side, 'plan', owed);
  }
}

function fillChoices({ view, seat }: Search, state: State): void {
  const { asked, dialers, options } = view;
  for (const other of othersThan(view, seat)) {
    const secrets = state.secrets[other];
    if (asked?.question === 'storm-dial' && dialers.includes(other) && !asked.seats.includes(other))
      secrets.dial = roll(state.hidden, 1, 3);
    if (SHEETS[other].has === 'prediction')
      secrets.prediction = {
        faction: pickOne(state.hidden, othersThan(view, other)),
        turn: roll(state.hidden, 1, options.lastTurn),
      };
  }
}

export function fillDeclared(search: Search, state: State): void {
  for (const fill of [backBills, declareRevival, sealPlans, fillChoices]) fill(search, state);
}
