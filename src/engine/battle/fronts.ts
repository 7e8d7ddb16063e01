// Who must fight whom, and which battle comes next.
import * as v from 'valibot';
import { fightersIn, placesOf } from '../board/groups.js';
import { POLAR_SINK } from '../board/map.js';
import { clearAround } from '../board/paths.js';
import {
  campsAmong,
  comradesOf,
  forcesClearOfStorm,
  groupAt,
  occupantsOf,
  territoriesHeld,
  worldsHeld,
} from '../board/presence.js';
import { isWorld } from '../board/worlds.js';
import type { FactionId, TerritoryId } from '../ids.js';
import { without } from '../lists.js';
import { modified } from '../powers/power.js';
import { ask } from '../prompts/open.js';
import { ACCEPTED, defineQuestion, field, schema } from '../prompts/question.js';
import { inTurnOrder, withAlly } from '../seating.js';
import type { Known, State, Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { type Battle, sidesOf } from './battle.js';

const words = defineWords('battle', {
  'no-such': ['battle.where', 'You have no battle with {other} {where}.'],
});

export interface Front {
  territory: TerritoryId;
  opponent: FactionId;
}

/** battle.storm */
export const canReach = (table: Table, seat: FactionId, { territory, opponent }: Front): boolean =>
  isWorld(territory) ||
  comradesOf(table, seat, territory)
    .flatMap((each) => placesOf(forcesClearOfStorm(table, each, territory)))
    .flatMap((from) => clearAround(table, from))
    .some((location) =>
      comradesOf(table, opponent, territory).some((each) => fightersIn(groupAt(table, each, location)) > 0),
    );

export function frontsOf(table: Known, seat: FactionId): Front[] {
  return [...territoriesHeld(table, seat), ...worldsHeld(table, seat)].flatMap((territory) => {
    const occupants = occupantsOf(table, territory);
    if (territory === POLAR_SINK || !occupants.includes(seat)) return [];
    if (modified(table, 'isTruce', false, { territory })) return [];
    const rivals = without(occupants, withAlly(table, seat));
    return (isWorld(territory) ? rivals : campsAmong(table, rivals))
      .map((opponent) => ({ territory, opponent }))
      .filter((front) => modified(table, 'meet', canReach(table, seat, front), { seat, ...front }));
  });
}

export const newBattle = (aggressor: FactionId, { territory, opponent }: Front): Battle => ({
  territory,
  aggressor,
  defender: opponent,
  voice: null,
  prescience: null,
  joint: null,
  sealsFirst: null,
  sealed: [],
  plans: null,
  calls: [],
  report: null,
  casualties: {},
});

export const chooseBattle = defineQuestion({
  kind: 'choose-battle',
  rule: 'battle.aggressor',
  words: {
    title: 'Choose your next battle',
    help: 'You are the aggressor: you pick the order of your battles, and you win ties.',
    territory: 'Where',
    opponent: 'Against',
  },
  schema: v.strictObject({ territory: schema.arena, opponent: schema.faction }),
  *fields(known, seat) {
    const fronts = frontsOf(known, seat);
    const where = yield* field.choice(
      'territory',
      'place',
      fronts.map((front) => front.territory),
    );
    yield* field.choice(
      'opponent',
      'faction',
      fronts.filter((front) => front.territory === where).map((front) => front.opponent),
    );
  },
  quote: (known, seat, { territory, opponent }) =>
    frontsOf(known, seat).some((front) => front.territory === territory && front.opponent === opponent)
      ? ACCEPTED
      : words.refuse('no-such', { territory, other: opponent }),
  apply(state, seat, front) {
    state.battle = newBattle(seat, front);
  },
});

/** The side of the chosen battle on which two allies stand as one, if there is one. */
export const sharedSideOf = (table: Table): FactionId | undefined =>
  table.battle
    ? sidesOf(table.battle).find((side) => comradesOf(table, side, table.battle!.territory).length > 1)
    : undefined;

/** Leaves `battle` empty when none is left to fight. */
export function findNextBattle(state: State): void {
  if (state.battle) return;
  for (const seat of inTurnOrder(state)) {
    const [first, ...others] = frontsOf(state, seat);
    if (!first) continue;
    if (others.length > 0) ask(state, chooseBattle, [seat]);
    else state.battle = newBattle(seat, first);
    return;
  }
}
