// Where the Terror tokens are. Only Moritani knows which is which.
import { isOnBoard } from '../../../../engine/board/annexes.js';
import { allSites, TERRITORIES } from '../../../../engine/board/map.js';
import { pickOne } from '../../../../engine/chance.js';
import type { TerritoryId } from '../../../../engine/ids.js';
import { distinct, omit, without } from '../../../../engine/lists.js';
import type { Power } from '../../../../engine/powers/power.js';
import { refuseOption } from '../../../../engine/setup/options.js';
import type { Known, State, Table } from '../../../../engine/state.js';
import { addTexts } from '../../../../engine/words/catalogue.js';
import { type Terror, TERRORS } from '../../printed.js';
import { MORITANI, store } from '../store.js';

const NAMES: Record<Terror, [name: string, effect: string]> = {
  assassination: ['Assassination', 'A random leader of the entrant dies, and you take its strength in spice.'],
  atomics: ['Atomics', 'Every force there dies, and nobody can ship there again. Your side’s hand limit falls by 1.'],
  extortion: ['Extortion', 'You get 5 spice, and the token comes back unless someone pays you 3.'],
  robbery: ['Robbery', 'Take half of the entrant’s spice, or draw a card.'],
  sabotage: ['Sabotage', 'The entrant discards a random card, and you may give them one of yours.'],
  'sneak-attack': ['Sneak Attack', 'Send up to 5 forces there from reserves, free.'],
};

for (const token of TERRORS) {
  addTexts('terror', { [token]: NAMES[token][0] });
  addTexts('terror-effect', { [token]: NAMES[token][1] });
  addTexts('terror-card', { [token]: NAMES[token].join(': ') });
}

/** The labels of a field named `token`. */
export const TERROR_WORDS = {
  token: 'Token',
  ...Object.fromEntries(TERRORS.map((token) => [`token.${token}`, NAMES[token][0]])),
};

/** All that is on the board, but for a stronghold that moves. */
export const fixedTerritories = (table: Table): TerritoryId[] => [
  ...TERRITORIES,
  ...allSites().filter((site) => isOnBoard(table, site)),
];

export const placeOfTerror = (known: Known, token: Terror): TerritoryId | undefined =>
  store.secret(known, MORITANI).tokens[token];

export const terrorsIn = (known: Known, territory?: TerritoryId): Terror[] =>
  TERRORS.filter((token) => placeOfTerror(known, token) === territory);

export const unspentTerrors = (table: Table): Terror[] => without(TERRORS, store.table(table).revealed);

export const terrorSupply = (known: Known): Terror[] =>
  unspentTerrors(known).filter((token) => !placeOfTerror(known, token));

export const hasTerrorInSupply = (table: Table): boolean =>
  unspentTerrors(table).length > store.table(table).lurking.length;

const lurkingIn = (known: Known): TerritoryId[] => Object.values(store.secret(known, MORITANI).tokens).sort();

/** Without a territory, the token leaves the board. */
export function putTerror(state: State, token: Terror, territory?: TerritoryId): void {
  const secret = store.secret(state, MORITANI);
  secret.tokens = territory ? { ...secret.tokens, [token]: territory } : omit(secret.tokens, token);
  store.table(state).lurking = lurkingIn(state);
}

export const tokens: Power = {
  store,
  reactions: {
    // A token whose face is not given gets one at random.
    staged(state) {
      for (const territory of without(store.table(state).lurking, lurkingIn(state))) {
        if (terrorSupply(state).length === 0) refuseOption('position', 'There are only six Terror tokens');
        putTerror(state, pickOne(state.hidden, terrorSupply(state)), territory);
      }
      store.table(state).lurking = lurkingIn(state);
    },
  },
  *faults(state) {
    const { lurking, revealed } = store.table(state);
    if (lurking.join() !== lurkingIn(state).join() || revealed.some((token) => placeOfTerror(state, token)))
      yield 'The Terror tokens are not where they are seen to be';
    for (const territory of without(distinct(lurking), fixedTerritories(state)))
      yield `A Terror token cannot be in ${territory}`;
  },
};
