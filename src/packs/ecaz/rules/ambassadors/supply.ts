// Where each Ambassador is, and the draw of a batch.
import { strongholdsOn } from '../../../../engine/board/annexes.js';
import { territoryOf } from '../../../../engine/board/map.js';
import { shuffled } from '../../../../engine/chance.js';
import type { FactionId, TerritoryId } from '../../../../engine/ids.js';
import { distinct, omit, without } from '../../../../engine/lists.js';
import type { Power } from '../../../../engine/powers/power.js';
import type { State, Table } from '../../../../engine/state.js';
import { isExposed } from '../../../../engine/storm/storm.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { AMBASSADORS, ECAZ, store } from '../store.js';

const BATCH = 5;

const words = defineWords('ambassador', {
  drawn: ['ecaz.ambassador.new-batch', '{seat} drew new Ambassadors: {factions}.'],
  destroyed: [
    'ecaz.ambassador.destroyed',
    'The Ambassador in {territory} went back to the supply of {seat}.',
    'personal',
  ],
});

export function supplyOf(table: Table): FactionId[] {
  const { batch, used, posts } = store.table(table);
  return without([ECAZ, ...batch], [...used, ...Object.values(posts)]);
}

export const poolOf = (table: Table): FactionId[] =>
  without(AMBASSADORS, [ECAZ, ...store.table(table).batch, ...store.table(table).gone]);

function fillBatch(state: State, kept: FactionId[] = []): void {
  const tokens = store.table(state);
  const drawn = distinct([...kept, ...shuffled(state.hidden, without(AMBASSADORS, [ECAZ, ...tokens.gone]))]);
  tokens.batch = drawn.slice(0, BATCH).sort();
}

export function renewBatch(state: State): void {
  const tokens = store.table(state);
  if (tokens.used.length < BATCH) return;
  tokens.used = [];
  fillBatch(state);
  words.log(state, 'drawn', { seat: ECAZ, factions: tokens.batch });
}

/** Takes the token off the board, as triggered. */
export function useAmbassador(state: State, territory: TerritoryId): FactionId {
  const tokens = store.table(state);
  const token = tokens.posts[territory]!;
  tokens.posts = omit(tokens.posts, territory);
  if (token !== ECAZ) tokens.used.push(token);
  if (token === 'bene-gesserit') tokens.gone.push(token);
  return token;
}

function recall(state: State, territory: TerritoryId): void {
  const tokens = store.table(state);
  if (!(territory in tokens.posts)) return;
  tokens.posts = omit(tokens.posts, territory);
  words.log(state, 'destroyed', { seat: ECAZ, territory });
}

export const supply: Power = {
  store,
  reactions: {
    tableLaid: (state) => fillBatch(state),
    staged(state, { given }) {
      const { batch, used, posts } = store.table(state);
      const named = 'batch' in (given[ECAZ] ?? {}) ? batch : [];
      fillBatch(state, without(distinct([...Object.values(posts), ...used, ...named]), [ECAZ]));
    },
    stormDue(state, { locations }) {
      for (const location of locations) if (isExposed(state, location)) recall(state, territoryOf(location));
    },
    devastated: (state, { territory }) => recall(state, territory),
  },
  *faults(state) {
    const { batch, used, posts } = store.table(state);
    if (distinct(batch).length !== BATCH || without([...used, ...Object.values(posts)], [ECAZ, ...batch]).length > 0)
      yield 'The Ambassadors in play are not those of one batch';
    for (const territory of without(Object.keys(posts), strongholdsOn(state)))
      yield `An Ambassador cannot be in ${territory}`;
  },
};
