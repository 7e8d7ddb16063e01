// The forces that a battle costs.
import * as v from 'valibot';
import { refuseMissing } from '../board/arrival.js';
import {
  countOf,
  type Forces,
  type Group,
  isSameGroup,
  kindsIn,
  placesOf,
  sizeOf,
  take,
  takeGroup,
  totalOf,
} from '../board/groups.js';
import { locationsIn, territoryOf } from '../board/map.js';
import { forcesIn, kill } from '../board/presence.js';
import type { FactionId } from '../ids.js';
import { askChoice } from '../interrupts/stack.js';
import { announce, modified } from '../powers/power.js';
import { ask } from '../prompts/open.js';
import { ACCEPTED, defineQuestion, field, schema } from '../prompts/question.js';
import type { Known, State, Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { battleOf, factionsOn, isDialed, type Plan, reportOf, sideFor, sideOf } from './battle.js';
import { groupsDialed, isDialACount } from './strength.js';

const words = defineWords('battle', {
  lost: ['battle.loser', '{seat} lost {forces} {where}.'],
  spent: ['battle.winner-losses', '{seat} lost {forces} {where}, as dialed.'],
  'blast-losses': ['homeworld.battle.explosion-native', 'Choose exactly {count} of your forces {where}.'],
  'may-lose': ['battle.advanced-losses', 'You may lose {forces}.'],
  'wrong-losses': ['battle.winner-losses', 'You dialed {count}, so you lose exactly that many forces {where}.'],
  'unfit-losses': [
    'battle.advanced-losses',
    'You must lose forces {where} that are worth {count} with {amount} spice.',
  ],
});

function lose(state: State, seat: FactionId, forces: Forces, why: 'lost' | 'spent'): void {
  const group = kill(state, seat, forces);
  const side = sideOf(state, sideFor(battleOf(state), seat));
  if (side) (side.seat === seat ? side : side.partner!).lost = group;
  if (seat === reportOf(state).winner) battleOf(state).casualties = forces;
  state.players[seat].battleLosses += sizeOf(group);
  if (sizeOf(group) > 0) words.log(state, why, { seat, forces: group, territory: reportOf(state).territory });
}

const lossOptions = (known: Known, seat: FactionId): Group[] =>
  modified(known, 'lossOptions', groupsDialed(known, seat), {});

const winningPlan = (table: Table): Plan => sideOf(table, reportOf(table).winner)!.plan;

const armyOf = (table: Table, seat: FactionId): Forces => forcesIn(table, seat, reportOf(table).territory);

const chooseBlastLosses = defineQuestion({
  kind: 'explosion-losses',
  rule: 'homeworld.battle.explosion-native',
  words: {
    title: 'Choose your losses',
    help: 'The explosion kills {count} of your forces {where}.',
    forces: 'Lose',
  },
  schema: v.strictObject({ forces: schema.forces }),
  fields: (known, seat, { count = 0 }) => field.forces('forces', armyOf(known, seat), count, count),
  quote(known, seat, { forces }, about) {
    const fits = countOf(forces) === about.count && placesOf(forces).every((place) => place in armyOf(known, seat));
    return fits ? (refuseMissing(known, seat, forces) ?? ACCEPTED) : words.refuse('blast-losses', about);
  },
  apply: (state, seat, { forces }) => lose(state, seat, forces, 'lost'),
});

/** A faction that has not won loses all its forces there, unless something shelters them from an explosion. */
export function rout(state: State, seat: FactionId): void {
  const { outcome, territory } = reportOf(state);
  announce(state, 'struck', { seat, places: locationsIn(territory) });
  const army = armyOf(state, seat);
  const count = outcome === 'explosion' ? modified(state, 'explosionLosses', countOf(army), { seat }) : countOf(army);
  if (count < countOf(army) && kindsIn(totalOf(army)).length > 1)
    askChoice(state, chooseBlastLosses, seat, { territory, count });
  else lose(state, seat, take(army, count), 'lost');
}

export const chooseLosses = defineQuestion({
  kind: 'battle-losses',
  rule: 'battle.winner-losses',
  words: {
    title: 'You won. Choose your losses',
    help: 'Lose the forces that made up your dial of {count}.',
    forces: 'Lose',
  },
  schema: v.strictObject({ forces: schema.forces }),
  facts: (known, seat) => ({
    count: isDialed(battleOf(known), seat) ? winningPlan(known).dial : sizeOf(lossOptions(known, seat)[0]),
    territory: reportOf(known).territory,
  }),
  notes: (known, seat) => lossOptions(known, seat).map((forces) => words.say('may-lose', { seat, forces })),
  *fields(known, seat) {
    const sizes = lossOptions(known, seat).map(sizeOf);
    yield* field.forces('forces', armyOf(known, seat), Math.min(...sizes), Math.max(...sizes));
  },
  fallback: (known, seat) => ({ forces: takeGroup(armyOf(known, seat), lossOptions(known, seat)[0]!) }),
  quote(known, seat, { forces }) {
    const { territory } = reportOf(known);
    const { dial: count, spice: amount } = winningPlan(known);
    const isHere = placesOf(forces).every((place) => territoryOf(place) === territory);
    if (isHere && lossOptions(known, seat).some((group) => isSameGroup(group, totalOf(forces)))) {
      return refuseMissing(known, seat, forces) ?? ACCEPTED;
    }
    return words.refuse(isDialACount(known, reportOf(known).winner!) ? 'wrong-losses' : 'unfit-losses', {
      territory,
      count,
      amount,
    });
  },
  apply: (state, seat, { forces }) => lose(state, seat, forces, 'spent'),
});

/** Whether this group can be made up from the army in more than one way. */
const hasSectorChoice = (army: Forces, group: Group): boolean =>
  kindsIn(group).some(
    (kind) => group[kind]! < totalOf(army)[kind]! && Object.values(army).filter((each) => each[kind]).length > 1,
  );

export function takeWinnersLosses(state: State): void {
  const { winner, outcome } = reportOf(state);
  if (!winner || outcome !== 'strength') return;
  const choosing: FactionId[] = [];
  for (const seat of factionsOn(battleOf(state), winner)) {
    const [group = {}, ...others] = lossOptions(state, seat);
    const army = armyOf(state, seat);
    if (others.length > 0 || hasSectorChoice(army, group)) choosing.push(seat);
    else lose(state, seat, takeGroup(army, group), 'spent');
  }
  ask(state, chooseLosses, choosing);
}
