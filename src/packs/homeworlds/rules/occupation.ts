// Who occupies each world, and the spice that it brings.
import { battleOf } from '../../../engine/battle/battle.js';
import { isPresent, occupantsOf } from '../../../engine/board/presence.js';
import { isWorld, isWorldIn, type World, worldAt, worldsIn } from '../../../engine/board/worlds.js';
import type { FactionId, WorldId } from '../../../engine/ids.js';
import { distinct, omit } from '../../../engine/lists.js';
import type { Power } from '../../../engine/powers/power.js';
import { stormOrder } from '../../../engine/seating.js';
import { collect } from '../../../engine/spice/collection.js';
import type { State, Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { occupierOf } from './faces.js';
import { offerShare } from './sharing.js';
import { store } from './store.js';

const words = defineWords('occupation', {
  begun: ['homeworld.occupy.alone', '{seat} became the occupier of {place}, the world of {other}.'],
  ended: ['homeworld.occupy.ends', '{seat} no longer occupied {place}.'],
  income: ['homeworld.occupy.spice', '{seat} collected {amount} spice as the occupier of {place}.', 'gained'],
  'no-alliance': ['homeworld.occupy.no-alliance', '{seat} has forces on {place}, so the two of you cannot ally.'],
});

function occupy(state: State, place: WorldId, seat: FactionId): void {
  store.table(state).occupiers[place] = seat;
  words.log(state, 'begun', { seat, place, other: worldAt(place).native });
}

/** Who occupies a world once the forces now on it are taken into account. */
export function occupierDue(table: Table, id: WorldId): FactionId | null {
  const [present, occupier] = [occupantsOf(table, id), occupierOf(table, id)];
  if (occupier && present.includes(occupier)) return occupier;
  return present.length === 1 && present[0] !== worldAt(id).native ? present[0]! : null;
}

function review(state: State, { id, native }: World): void {
  const [present, worlds] = [occupantsOf(state, id), store.table(state)];
  const garrisons = distinct([...(worlds.garrisons[id] ?? []), ...present]).filter(
    (seat) => seat !== native && present.includes(seat),
  );
  worlds.garrisons = garrisons.length > 0 ? { ...worlds.garrisons, [id]: garrisons } : omit(worlds.garrisons, id);

  const [occupier, due] = [occupierOf(state, id), occupierDue(state, id)];
  if (occupier === due) return;
  if (occupier) {
    worlds.occupiers = omit(worlds.occupiers, id);
    words.log(state, 'ended', { seat: occupier, place: id });
  }
  if (due) occupy(state, id, due);
}

/** homeworld.occupy.turn-boundary */
function giveToEarliest(state: State): void {
  for (const world of worldsIn(state.options)) {
    review(state, world);
    const [earliest] = store.table(state).garrisons[world.id] ?? [];
    if (earliest && !occupierOf(state, world.id) && !isPresent(state, world.native, world.id))
      occupy(state, world.id, earliest);
  }
}

const invadedBy = (table: Table, seat: FactionId, other: FactionId): WorldId | undefined =>
  worldsIn(table.options).find(({ id, native }) => native === other && isPresent(table, seat, id))?.id;

export const occupation: Power = {
  store,
  modifiers: {
    allianceRefusal(refusal, known, { seat, other }) {
      const [place, theirs] = [invadedBy(known, seat, other), invadedBy(known, other, seat)];
      if (place) return words.refuse('no-alliance', { seat, place });
      return theirs ? words.refuse('no-alliance', { seat: other, place: theirs }) : refusal;
    },
  },
  reactions: {
    staged: (state, { position }) => void Object.assign(store.table(state).occupiers, position.occupiers),
    stepEnded(state) {
      for (const world of worldsIn(state.options)) review(state, world);
    },
    battleOver: {
      ground(state, { winner, loser }) {
        const { territory } = battleOf(state);
        if (!winner || !isWorld(territory) || worldAt(territory).native !== loser || occupierOf(state, territory))
          return;
        if (isPresent(state, winner, territory)) occupy(state, territory, winner);
      },
    },
    phaseOpened(state, { phase }) {
      if (phase === 'storm') giveToEarliest(state);
    },
    phaseEnding(state, { phase }) {
      if (phase === 'mentat') giveToEarliest(state);
    },
    spiceCollected(state) {
      for (const seat of stormOrder(state)) {
        let gained = 0;
        for (const { id: place, spice: amount } of worldsIn(state.options)) {
          if (occupierOf(state, place) !== seat || amount === 0) continue;
          words.log(state, 'income', { seat, place, amount });
          collect(state, seat, 'bank', amount, 'world');
          gained += amount;
        }
        offerShare(state, seat, gained);
      }
    },
  },
  *faults(state) {
    for (const [world, seat] of Object.entries(store.table(state).occupiers)) {
      const holds =
        isWorldIn(state.options, world) && worldAt(world).native !== seat && state.players[seat]?.forces[world];
      if (!holds) yield `${seat} cannot be the occupier of ${world}`;
    }
  },
};
