import { fightersIn, type Group } from '../board/groups.js';
import { groupAt, locationsHeld, occupies, occupiesCity } from '../board/presence.js';
import type { FactionId, TerritoryId } from '../ids.js';
import { announce, modified } from '../powers/power.js';
import { stormOrder } from '../seating.js';
import { type Account, isAdvanced, type Known, type State, type Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { pay } from './ledger.js';

const STRONGHOLD_INCOME: [TerritoryId, number][] = [
  ['arrakeen', 2],
  ['carthag', 2],
  ['tueks-sietch', 1],
];

const words = defineWords('collection', {
  harvested: ['collection.harvest', '{seat} collected {amount} spice in {place}.'],
  'harvested-city': [
    'collection.city-rate',
    '{seat} collected {amount} spice in {place}, at the city rate of 3 a force.',
  ],
  income: ['collection.strongholds', '{seat} received {amount} spice for {territory}.'],
});

export const harvestRate = (table: Table, seat: FactionId): number => (occupiesCity(table, seat) ? 3 : 2);

/** The most that a group can collect in one location. */
const harvestOf = (known: Known, seat: FactionId, group: Group): number =>
  modified(known, 'harvest', fightersIn(group) * harvestRate(known, seat), { seat, group });

export function collect(state: State, seat: FactionId, from: Account, amount: number, reason: string): void {
  if (amount > 0) state.collected = { ...state.collected, [seat]: (state.collected[seat] ?? 0) + amount };
  pay(state, from, seat, amount, reason);
}

export function collectSpice(state: State): void {
  for (const seat of stormOrder(state)) {
    for (const place of locationsHeld(state, seat)) {
      const amount = Math.min(state.spice[place] ?? 0, harvestOf(state, seat, groupAt(state, seat, place)));
      if (amount > 0)
        words.log(state, occupiesCity(state, seat) ? 'harvested-city' : 'harvested', { seat, place, amount });
      collect(state, seat, `board:${place}`, amount, 'collection');
    }
    for (const [territory, amount] of isAdvanced(state) ? STRONGHOLD_INCOME : []) {
      if (!occupies(state, seat, territory)) continue;
      words.log(state, 'income', { seat, territory, amount });
      collect(state, seat, 'bank', amount, 'stronghold');
    }
  }
  announce(state, 'spiceCollected', {});
}
