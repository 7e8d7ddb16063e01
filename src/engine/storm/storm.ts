import * as v from 'valibot';
import { refuseMissing } from '../board/arrival.js';
import { contains, countOf, type Group, kindsIn, sizeOf, take } from '../board/groups.js';
import { BEHIND_SHIELD_WALL, locationAt, LOCATIONS, sectorAfter, territoryAt, territoryOf } from '../board/map.js';
import { groupAt, kill } from '../board/presence.js';
import type { FactionId, LocationId } from '../ids.js';
import { askChoice } from '../interrupts/stack.js';
import { range } from '../lists.js';
import { announce, modified } from '../powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../prompts/question.js';
import { stormOrder } from '../seating.js';
import { clearSpice } from '../spice/ledger.js';
import type { State, Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';

const words = defineWords('storm', {
  moved: ['storm.path', 'The storm moved {count} on, to sector {sector}.'],
  placed: ['storm.first', 'The first storm came down in sector {sector}.'],
  stayed: ['card.weather-control', 'The storm stayed in sector {sector}.'],
  killed: ['storm.forces', 'The storm killed {forces} of {seat} in {place}.', 'personal'],
  spice: ['storm.spice', 'The storm swept away {amount} spice in {place}.'],
  order: ['storm.order', 'The order of play is {factions}.'],
  'wrong-losses': ['fremen.storm-losses', 'Choose exactly {count} of {forces} in {place}.'],
});

export function isExposed(table: Table, location: LocationId): boolean {
  const territory = territoryOf(location);
  return BEHIND_SHIELD_WALL.includes(territory) ? table.shieldWallDestroyed : territoryAt(territory).terrain === 'sand';
}

/** The locations that the storm strikes if it moves this far, in the order struck. */
export function struckBy(table: Table, distance: number, isFirstStorm = false): LocationId[] {
  const sectors = (isFirstStorm ? [distance] : range(1, distance)).map((step) => sectorAfter(table.storm, step));
  return sectors.flatMap((sector) => LOCATIONS.filter((location) => locationAt(location).sector === sector));
}

export const stormPath = (table: Table): LocationId[] => struckBy(table, table.stormDistance ?? 0, table.turn === 1);

function lose(state: State, seat: FactionId, place: LocationId, group: Group): void {
  words.log(state, 'killed', { seat, place, forces: kill(state, seat, { [place]: group }) });
}

const chooseLosses = defineQuestion({
  kind: 'storm-losses',
  rule: 'fremen.storm-losses',
  words: {
    title: 'Choose your storm losses',
    help: 'You have {forces} in {place}. The storm takes {count}.',
    forces: 'Lose',
  },
  schema: v.strictObject({ forces: schema.forces }),
  // A card played meanwhile may have taken them out of the storm.
  concerns: (table, seat, { place = '', forces = {} }) => contains(groupAt(table, seat, place), forces),
  fields: (_, __, { place = '', forces = {}, count = 0 }) => field.forces('forces', { [place]: forces }, count, count),
  quote(known, seat, { forces }, about) {
    const chosen = forces[about.place!] ?? {};
    const fits = countOf(forces) === about.count && sizeOf(chosen) === about.count && contains(about.forces, chosen);
    return refuseMissing(known, seat, forces) ?? (fits ? ACCEPTED : words.refuse('wrong-losses', { seat, ...about }));
  },
  apply: (state, seat, { forces }, { place = '' }) => lose(state, seat, place, forces[place] ?? {}),
});

/** The storm's toll on a group. Its player chooses who dies, where that makes a difference. */
export function strike(state: State, seat: FactionId, place: LocationId, group: Group): void {
  const count = modified(state, 'stormLosses', sizeOf(group), { seat, group, place });
  if (count < sizeOf(group) && kindsIn(group).length > 1)
    askChoice(state, chooseLosses, seat, { place, forces: group, count });
  else if (count > 0) lose(state, seat, place, take({ [place]: group }, count)[place]!);
}

export function moveStorm(state: State): void {
  const [path, count] = [stormPath(state), state.stormDistance ?? 0];
  state.storm = sectorAfter(state.storm, count);
  state.stormDistance = null;
  words.log(state, state.turn === 1 ? 'placed' : count > 0 ? 'moved' : 'stayed', { count, sector: state.storm });
  for (const place of path) {
    for (const seat of isExposed(state, place) ? state.options.factions : []) {
      announce(state, 'struck', { seat, places: [place] });
      strike(state, seat, place, groupAt(state, seat, place));
    }
    const amount = clearSpice(state, [place], 'storm');
    if (amount > 0) words.log(state, 'spice', { place, amount });
  }
  words.log(state, 'order', { factions: stormOrder(state) });
}
