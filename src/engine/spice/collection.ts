import { fightersIn } from '../board/groups.js';
import { groupAt, locationsHeld, occupies, occupiesCity, sharesWithAlly } from '../board/presence.js';
import type { FactionId, LocationId, TerritoryId } from '../ids.js';
import { announce, modified } from '../powers/power.js';
import { stormOrder, withAlly } from '../seating.js';
import { type Account, isAdvanced, type Known, type State, type Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { pay } from './ledger.js';

export const STRONGHOLD_INCOME: Record<TerritoryId, number> = { arrakeen: 2, carthag: 2, 'tueks-sietch': 1 };

const words = defineWords('collection', {
  harvested: ['collection.harvest', '{seat} collected {amount} spice in {place}.', 'gained'],
  'harvested-city': [
    'collection.city-rate',
    '{seat} collected {amount} spice in {place}, at the city rate of 3 a force.',
    'gained',
  ],
  income: ['collection.strongholds', '{seat} received {amount} spice for {territory}.', 'gained'],
});

export const harvestRate = (table: Table, seat: FactionId): number => (occupiesCity(table, seat) ? 3 : 2);

/** The most that a faction can collect in one location. */
export function harvestOf(known: Known, seat: FactionId, place: LocationId): number {
  const group = groupAt(known, seat, place);
  return modified(known, 'harvest', fightersIn(group) * harvestRate(known, seat), { seat, group });
}

export const incomeFrom = (table: Table, territory: TerritoryId): number =>
  (isAdvanced(table) && STRONGHOLD_INCOME[territory]) || 0;

export function collect(state: State, seat: FactionId, from: Account, amount: number, reason: string): void {
  if (amount > 0) state.collected = { ...state.collected, [seat]: (state.collected[seat] ?? 0) + amount };
  pay(state, from, seat, amount, reason);
}

/** Allies who may share ground leave the spice that they both stand on to the power that lets them. */
export const isJointHarvest = (table: Table, seat: FactionId, place: LocationId): boolean =>
  sharesWithAlly(table, seat) && withAlly(table, seat).every((each) => fightersIn(groupAt(table, each, place)) > 0);

function harvest(state: State, seat: FactionId, place: LocationId): void {
  const amount = Math.min(state.spice[place] ?? 0, harvestOf(state, seat, place));
  if (amount === 0 || isJointHarvest(state, seat, place)) return;

  const crop = { factions: [seat], place, amount };
  announce(state, 'harvesting', crop);
  if (crop.amount > 0)
    words.log(state, occupiesCity(state, seat) ? 'harvested-city' : 'harvested', { seat, place, amount: crop.amount });
  collect(state, seat, `board:${place}`, crop.amount, 'collection');
}

export function collectSpice(state: State): void {
  for (const seat of stormOrder(state)) {
    for (const place of locationsHeld(state, seat)) harvest(state, seat, place);
    for (const territory in STRONGHOLD_INCOME) {
      const amount = modified(state, 'income', incomeFrom(state, territory), { seat, territory });
      if (amount === 0 || !occupies(state, seat, territory)) continue;
      words.log(state, 'income', { seat, territory, amount });
      collect(state, seat, 'bank', amount, 'stronghold');
    }
  }
  announce(state, 'spiceCollected', {});
}
