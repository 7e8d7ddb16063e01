import * as v from 'valibot';
import { battleOf, opponentOf, reportOf, sideOf } from '../../../../engine/battle/battle.js';
import { strengthInBattle } from '../../../../engine/battle/outcome.js';
import { groupsDialed } from '../../../../engine/battle/strength.js';
import { locationsOn } from '../../../../engine/board/annexes.js';
import { checkOrder } from '../../../../engine/board/arrival.js';
import {
  contains,
  countOf,
  type Forces,
  type Group,
  minus,
  placesOf,
  sizeOf,
  take,
  totalOf,
} from '../../../../engine/board/groups.js';
import { isStronghold, territoryOf } from '../../../../engine/board/map.js';
import { forcesClearOfStorm, groupIn, isEmpty, isInStorm, transfer } from '../../../../engine/board/presence.js';
import { isWorld } from '../../../../engine/board/worlds.js';
import { barToEntering } from '../../../../engine/deals/in-force.js';
import type { FactionId, LocationId } from '../../../../engine/ids.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../../engine/prompts/question.js';
import { distanceOf } from '../../../../engine/shipment/reach.js';
import type { Known, State } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { hasBattleBand } from '../bands.js';

const words = defineWords('retreat', {
  made: ['skill.diplomat.retreat', 'The Diplomat led {forces} of {seat} away to {to}.'],
  'too-many': ['skill.diplomat.retreat-limit', 'At most {limit} of your forces can retreat, not {count}.'],
  dialed: ['skill.diplomat.undialed', 'Only forces that were not dialed can retreat.'],
  'not-there': [
    'skill.diplomat.destination',
    'A retreat goes to an adjacent territory that is empty and no stronghold, clear of the storm.',
  ],
});

const limitFor = (known: Known, seat: FactionId): number =>
  strengthInBattle(known, seat, sideOf(known, seat)!.plan.leader);

const freeToLeave = (known: Known, seat: FactionId): Forces =>
  forcesClearOfStorm(known, seat, battleOf(known).territory);

/** What is left over, for each group that could have made up the dial. */
const undialed = (known: Known, seat: FactionId): Group[] =>
  groupsDialed(known, seat).map((dialed) => minus(groupIn(known, seat, battleOf(known).territory), dialed));

const mostToRetreat = (known: Known, seat: FactionId): number =>
  Math.min(limitFor(known, seat), countOf(freeToLeave(known, seat)), Math.max(0, ...undialed(known, seat).map(sizeOf)));

const isRefuge = (known: Known, seat: FactionId, forces: Forces, to: LocationId): boolean =>
  !isStronghold(territoryOf(to)) &&
  !isInStorm(known, to) &&
  isEmpty(known, territoryOf(to)) &&
  !barToEntering(known, seat, territoryOf(to)) &&
  distanceOf(known, seat, { forces, to }, 1) <= 1;

const refugesFor = (known: Known, seat: FactionId, forces: Forces): LocationId[] =>
  locationsOn(known).filter((to) => isRefuge(known, seat, forces, to));

const retreat = defineQuestion({
  kind: 'retreat',
  rule: 'skill.diplomat.retreat',
  words: {
    title: 'Retreat from {territory}?',
    help: 'You lost, but your Diplomat can lead up to {limit} of your undialed forces to an empty neighbouring territory. The rest go to the Tanks.',
    forces: 'Forces',
    to: 'To',
  },
  schema: v.strictObject({ forces: v.optional(schema.forces, {}), to: schema.maybe(schema.location) }),
  facts: (known, seat) => ({ limit: mostToRetreat(known, seat) }),
  *fields(known, seat) {
    const forces = yield* field.forces('forces', freeToLeave(known, seat), 0, mostToRetreat(known, seat));
    if (countOf(forces) > 0) yield* field.location('to', refugesFor(known, seat, forces));
  },
  quote(known, seat, answer, { territory }) {
    if (answer.to === null && countOf(answer.forces) === 0) return ACCEPTED;
    const order = checkOrder(known, seat, { ...answer, from: territory });
    if (!order.ok) return order;
    const [count, limit] = [countOf(order.forces), limitFor(known, seat)];
    if (count > limit) return words.refuse('too-many', { count, limit });
    if (!undialed(known, seat).some((spare) => contains(spare, totalOf(order.forces)))) return words.refuse('dialed');
    return isRefuge(known, seat, order.forces, order.to)
      ? ACCEPTED
      : (barToEntering(known, seat, territoryOf(order.to)) ?? words.refuse('not-there'));
  },
  apply(state, seat, { forces, to }) {
    if (to === null) return;
    transfer(state, seat, forces, to);
    words.log(state, 'made', { seat, forces: totalOf(forces), to, skill: 'diplomat' });
  },
});

export function offerRetreat(state: State): void {
  const { winner, territory } = reportOf(state);
  const seat = winner && opponentOf(battleOf(state), winner);
  if (!seat || isWorld(territory) || !hasBattleBand(state, 'diplomat', seat) || mostToRetreat(state, seat) === 0)
    return;
  const free = freeToLeave(state, seat);
  const hasRefuge = placesOf(free).some(
    (place) => refugesFor(state, seat, take({ [place]: free[place]! }, 1)).length > 0,
  );
  if (hasRefuge) askChoice(state, retreat, seat, { territory });
}
