// What the staged positions ask for. A battle counts as won only if it is won against every legal reply.
import { battleOf, opponentOf } from '../../../src/engine/battle/battle.js';
import { judgeBattle, strengthOf } from '../../../src/engine/battle/outcome.js';
import { armyInBattle, groupsFitting } from '../../../src/engine/battle/strength.js';
import { frontsOf } from '../../../src/engine/battle/fronts.js';
import { sizeOf } from '../../../src/engine/board/groups.js';
import { isLocation, locationAt, SECTORS, territoryOf } from '../../../src/engine/board/map.js';
import { groupIn, tanksOf } from '../../../src/engine/board/presence.js';
import { isExposed } from '../../../src/engine/storm/storm.js';
import { planChoices } from '../../../src/engine/commitments/plans.js';
import type { Table } from '../../table.js';
import type { Goal } from './staged.js';

const stateOf = (table: Table) => table.game.position.state;

/** Each legal plan, and whether it leaves a force undialed. */
function plansOf(state, side) {
  const army = sizeOf(armyInBattle(state, side));
  return planChoices(state, side).flatMap(({ lineup, stakes }) =>
    stakes.map(({ dial, spice, group }) => ({ plan: { ...lineup, dial, spice }, stays: sizeOf(group) < army })),
  );
}

/** Whether a plan always leaves the seat with the ground, or always leaves the foe without it. */
function isSure(state, seat, ours, wanted: 'hold' | 'deny') {
  const battle = battleOf(state);
  const foe = opponentOf(battle, seat);
  return plansOf(state, foe).every((theirs) => {
    const plans = { [seat]: ours.plan, [foe]: theirs.plan };
    const { winner } = judgeBattle({ ...state, battle: { ...battle, plans } });
    return wanted === 'hold' ? winner === seat && ours.stays : winner !== foe || !theirs.stays;
  });
}

const byPlan = (isMet): Goal => ({
  isDue: (table, seat) => stateOf(table).secrets[seat].plan !== null,
  isMet: (table, seat) => isMet(stateOf(table).secrets[seat].plan, stateOf(table), seat),
});

const surely = (wanted, isCheap = (_) => true) =>
  byPlan((plan, state, seat) => {
    const stays = groupsFitting(state, seat, plan).some((group) => sizeOf(group) < sizeOf(armyInBattle(state, seat)));
    return isCheap(plan) && isSure(state, seat, { plan, stays }, wanted);
  });

export const holdsTheGround = surely('hold');
export const holdsItDialing = (most: number) => surely('hold', ({ dial }) => dial <= most);
export const deniesTheGround = surely('deny');
export const risksLittle = byPlan(({ leader, spice }) => strengthOf(leader) <= 2 && spice === 0);

const byMove = (isMet: Goal['isMet']): Goal => ({
  isDue: (table, seat) => table.view().phase !== 'shipment' || table.view().done.includes(seat),
  isMet,
});

/** Plays on to the end of the turn. The seat fights each battle by a sure plan, and fails if it has none. */
function playsOut(table: Table, seat, wanted) {
  const { turn } = table.view();
  while (!table.view().result && table.view().turn === turn) {
    if (!table.has(seat, 'battle-plan')) table.pass();
    else {
      const sure = plansOf(stateOf(table), seat).find((each) => isSure(stateOf(table), seat, each, wanted));
      if (!sure) return false;
      table.play(seat, 'battle-plan', sure.plan);
    }
  }
  return true;
}

export const winsTheGame = byMove(
  (table, seat) => playsOut(table, seat, 'hold') && Boolean(table.view().result?.winners.includes(seat)),
);
export const stopsTheWin = byMove((table, seat) => playsOut(table, seat, 'deny') && !table.view().result);

export const standsIn = (place: string, least: number) =>
  byMove((table, seat) => sizeOf(groupIn(stateOf(table), seat, territoryOf(place))) >= least);

export const fightsNobody = byMove((table, seat) => frontsOf(stateOf(table), seat).length === 0);

export const collects = (least: number) =>
  byMove((table, seat) => {
    const before = table.finishPhase('battle').spice(seat);
    return table.finishPhase('collection').spice(seat) - before >= least;
  });

/** At most two forces stand where a storm of five sectors would kill them. */
export const shelters = byMove((table, seat) => {
  const state = stateOf(table);
  const isStruck = (place) =>
    isLocation(place) && isExposed(state, place) && (locationAt(place).sector - state.storm + SECTORS) % SECTORS <= 5;
  const struck = Object.entries(table.forces(seat)).filter(([place]) => isStruck(place));
  return struck.reduce((count, [, group]) => count + sizeOf(group), 0) <= 2;
});

/** The seat plays to the end of a phase. */
export const after = (phase: string, isMet: Goal['isMet']): Goal => ({
  isDue: (table) => table.view().phase === phase && table.waiting.some((each) => each.endsWith(' pause')),
  isMet,
});

export const dead = (table: Table, seat) => sizeOf(tanksOf(stateOf(table), seat));

/** The seat plays to the end of the turn, and nobody has won. */
export const goesOn: Goal = {
  isDue: (table) => table.view().phase === 'storm',
  isMet: (table) => !table.view().result,
};
