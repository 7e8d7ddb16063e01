import { territoryOf } from '../../../../engine/board/map.js';
import { wipeOut } from '../../../../engine/board/presence.js';
import { discardAtRandom, excessOf } from '../../../../engine/cards/hand-limit.js';
import type { Place, TerritoryId } from '../../../../engine/ids.js';
import { announce, type Power } from '../../../../engine/powers/power.js';
import { allyOf, withAlly } from '../../../../engine/seating.js';
import type { State, Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { MORITANI, store } from '../store.js';

const words = defineWords('atomics', {
  killed: ['moritani.terror.atomics', 'The Atomics killed {forces} of {seat} in {territory}.', 'personal'],
  aftermath: ['moritani.terror.aftermath', 'Nothing can be shipped into the Aftermath in {territory}.'],
  discarded: [
    'moritani.terror.atomics.hand-limit',
    'With a lower hand limit, {seat} lost {card} at random.',
    'personal',
    'discarded',
  ],
});

function trimHands(state: State): void {
  for (const seat of withAlly(state, MORITANI)) {
    for (let excess = excessOf(state, seat); excess > 0; excess--)
      words.log(state, 'discarded', { seat, card: discardAtRandom(state, seat) });
  }
}

export function detonate(state: State, territory: TerritoryId): void {
  for (const seat of state.options.factions) {
    const forces = wipeOut(state, seat, territory);
    if (forces) words.log(state, 'killed', { seat, forces, territory });
  }
  store.table(state).aftermath = territory;
  words.log(state, 'aftermath', { territory });
  announce(state, 'devastated', { territory });
  announce(state, 'forcesSettled', {});
  trimHands(state);
}

const isAftermath = (table: Table, place: Place): boolean => territoryOf(place) === store.table(table).aftermath;

export const aftermath: Power = {
  modifiers: {
    entryRefusal: (refusal, known, { to, by }) =>
      by === 'shipment' && isAftermath(known, to) ? words.refuse('aftermath', { territory: territoryOf(to) }) : refusal,
    escortLimit: (limit, known, { to }) => (isAftermath(known, to) ? 0 : limit),
    handLimit: (limit, known, { seat }) =>
      limit - Number(store.table(known).aftermath !== null && (seat === MORITANI || allyOf(known, seat) === MORITANI)),
  },
  reactions: {
    allianceFormed(state) {
      if (store.table(state).aftermath) trimHands(state);
    },
  },
};
